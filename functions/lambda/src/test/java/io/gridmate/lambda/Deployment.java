package io.gridmate.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.jr.ob.JSON;
import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.fake.Call;
import io.gridmate.pipeline.fake.FakeAws;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.s3.S3Client;

/** The functions as Lambda would run them, beside a fake AWS. Each invocation gets a sandbox of its own. */
final class Deployment implements AutoCloseable {
    static final String BOARDS = "gridmate-boards";
    static final String RESULTS = "gridmate-results";
    static final ObjectMapper JSON = new ObjectMapper();

    final FakeAws aws = new FakeAws();
    final Map<String, String> environment = new HashMap<>(aws.environment());
    private final S3Client s3 = aws.client();
    private final ByteArrayOutputStream stdout = new ByteArrayOutputStream();
    private final PrintStream printer = new PrintStream(stdout, true, UTF_8);

    Deployment() {
        environment.putAll(Map.of("BOARDS_BUCKET", BOARDS, "RESULTS_BUCKET", RESULTS, "EVENT_BUS", "bus"));
        environment.put("UPLOAD_QUEUE_URL", aws.endpoint() + "/123456789012/uploads");
        environment.put("DEAD_LETTER_QUEUE_URL", aws.endpoint() + "/123456789012/dead");
    }

    void upload(String key, String content) {
        aws.s3().put(BOARDS, key, content);
    }

    void upload(String key, String content, Map<String, String> metadata) {
        upload(key, content, metadata, "STANDARD");
    }

    void upload(String key, String content, Map<String, String> metadata, String storageClass) {
        Map<String, String> headers = new HashMap<>(Map.of("x-amz-storage-class", storageClass));
        metadata.forEach((name, value) -> headers.put("x-amz-meta-" + name, value));
        aws.s3().put(BOARDS, key, content.getBytes(UTF_8), headers);
    }

    String resultOf(String key) {
        return aws.s3().text(RESULTS, key + ".strategy.jsonl");
    }

    List<String> resultKeys() {
        return aws.s3().keys(RESULTS);
    }

    JsonNode invoke(Object event) {
        return invoke(AnalyzeHandler::new, event, Duration.ofMinutes(5));
    }

    JsonNode invoke(Function<Sandbox, RequestStreamHandler> function, Object event, Duration time) {
        return invoke(function.apply(sandbox()), event, time);
    }

    Sandbox sandbox() {
        return new Sandbox(environment, s3, UrlConnectionHttpClient.create(), printer);
    }

    JsonNode invoke(RequestStreamHandler function, Object event, Duration time) {
        ByteArrayOutputStream reply = new ByteArrayOutputStream();
        try {
            byte[] payload = (event instanceof String text ? text : Envelopes.text(event)).getBytes(UTF_8);
            function.handleRequest(new ByteArrayInputStream(payload), reply, OneShotRuntime.context(time));
            return JSON.readTree(reply.toByteArray());
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    /** Delivers one message for each key, with the key as its id, and returns the ids that must come again. */
    List<String> deliver(String... keys) {
        return failuresIn(invoke(Envelopes.queued(keys)));
    }

    static List<String> failuresIn(JsonNode reply) {
        return reply.required("batchItemFailures").findValuesAsText("itemIdentifier");
    }

    /** The details of the events sent so far. */
    List<JsonNode> events() {
        return aws.calls(Call.to("PutEvents")).stream()
                .map(call -> parse(parse(call.text()).at("/Entries/0/Detail").asText()))
                .toList();
    }

    /** The reasons on the dead letters so far. */
    List<String> deadLetters() {
        return aws.calls(Call.to("SendMessage")).stream()
                .map(call -> parse(call.text()))
                .filter(message -> message.get("QueueUrl").asText().endsWith("/dead"))
                .map(message ->
                        message.at("/MessageAttributes/reason/StringValue").asText())
                .toList();
    }

    List<JsonNode> logLines() {
        return stdout.toString(UTF_8).lines().map(Deployment::parse).toList();
    }

    /** What the command line writes for this file. */
    static String analysisOf(String key, String content) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            new Analyzer(Options.defaults()).analyze(key, new ByteArrayInputStream(content.getBytes(UTF_8)), out);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        return out.toString(UTF_8);
    }

    static JsonNode parse(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    @Override
    public void close() {
        aws.close();
    }
}
