package io.gridmate.lambda;

import static io.gridmate.lambda.Deployment.BOARDS;
import static io.gridmate.lambda.Deployment.RESULTS;
import static io.gridmate.lambda.Deployment.parse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.gridmate.pipeline.fake.Fault;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The sample events in {@code events/http}, and variations on them. */
class HttpHandlerTest {
    private static final String KEY = "maps/deep cave.txt";

    @AutoClose
    private final Deployment stack = new Deployment();

    private static ObjectNode sample(String name) throws IOException {
        return (ObjectNode) WaysInTest.sample("http/" + name + ".json");
    }

    private JsonNode invoke(JsonNode event) {
        return stack.invoke(HttpHandler::new, event, Duration.ofMinutes(1));
    }

    private JsonNode bodyOf(JsonNode event, int status) {
        JsonNode reply = invoke(event);
        assertThat(reply.path("statusCode").asInt()).as("%s", reply).isEqualTo(status);
        return parse(reply.path("body").asText());
    }

    @ParameterizedTest
    @CsvSource({
        "analyze, '\"freeCells\":7'",
        "analyze-summary, '-,1,,row-and-coins'",
        "review, '\"mistakes\":[0]'",
        "openapi, '\"openapi\":\"3.1.0\"'",
        "uploads, X-Amz-Signature"
    })
    void aSampleIsAnsweredWithoutACallToAwsAndIsLogged(String name, String words) throws IOException {
        JsonNode reply = invoke(sample(name));

        assertThat(reply.path("statusCode").asInt()).isEqualTo(200);
        assertThat(reply.path("body").asText()).contains(words);
        assertThat(stack.aws.calls(call -> true)).isEmpty();
        assertThat(stack.logLines()).singleElement().satisfies(line -> {
            assertThat(line.path("path")).isEqualTo(sample(name).path("rawPath"));
            assertThat(line.toString()).doesNotContain("Signature");
        });
    }

    @Test
    void anUploadIsSignedForOneKeyWithItsOptionsForFifteenMinutes() throws IOException {
        JsonNode signed = bodyOf(sample("uploads"), 200);

        URI url = URI.create(signed.path("url").asText());
        assertThat(url.getPath()).isEqualTo("/" + BOARDS + "/" + KEY);
        assertThat(url)
                .hasParameter("X-Amz-Expires", "900")
                .hasParameter("X-Amz-SignedHeaders", "host;x-amz-meta-trap");
        assertThat(url.getQuery()).doesNotContainIgnoringCase("checksum");
        assertThat(signed.path("headers").toString()).isEqualTo("{\"x-amz-meta-trap\":\"%23%7E\"}");
    }

    @Test
    void onAwsTheUrlNamesTheBucketsOwnHost() throws IOException {
        stack.environment.keySet().removeIf(name -> name.startsWith("AWS_ENDPOINT_URL"));

        // Signing is arithmetic: nothing is sent to this host.
        assertThat(bodyOf(sample("uploads"), 200).path("url").asText())
                .startsWith("https://" + BOARDS + ".s3.amazonaws.com/maps/deep%20cave.txt?");
    }

    static Stream<Arguments> refusedUploads() {
        return Stream.of(
                Arguments.of(Map.of(), "\"key\" is missing"),
                Arguments.of(Map.of("key", ""), "may be empty"),
                Arguments.of(Map.of("key", "folder/"), "may be empty"),
                Arguments.of(Map.of("key", "/_buckets/a"), "may be empty"),
                Arguments.of(Map.of("key", "../other-bucket/a"), "'..'"),
                Arguments.of(Map.of("key", "./_buckets/a"), "'.'"),
                Arguments.of(Map.of("key", "_buckets/other/a"), "reserved"),
                Arguments.of(Map.of("key", "a.strategy.jsonl"), "own output"),
                Arguments.of(Map.of("key", "a\nb"), "control characters"),
                Arguments.of(Map.of("key", "é".repeat(510)), "too long"),
                Arguments.of(Map.of("key", "a", "bucket", "other"), "not 'bucket'"),
                Arguments.of(Map.of("key", "a", "expires", 999_999), "not 'expires'"),
                Arguments.of(Map.of("key", "a", "game", "chess"), "hunter, row-and-coins or auto"),
                Arguments.of(Map.of("key", "a", "free", "é".repeat(400)), "S3 allows 2048"));
    }

    @ParameterizedTest
    @MethodSource("refusedUploads")
    void nothingElseIsSigned(Map<String, Object> request, String cause) throws IOException {
        JsonNode problem = bodyOf(sample("uploads").put("body", Envelopes.text(request)), 400);

        assertThat(problem.path("detail").asText()).contains(cause);
    }

    @Test
    void aResultIsMissingThenPendingThenCurrentThenPendingAgain() throws IOException {
        assertThat(bodyOf(sample("results"), 404).path("code").asText()).isEqualTo("no-upload");
        stack.upload(KEY, "...\n");
        assertThat(invoke(sample("results")).at("/headers/retry-after").asText())
                .isEqualTo("1");
        stack.invoke(Map.of("bucket", BOARDS, "key", KEY));

        JsonNode current = bodyOf(sample("results"), 200);

        assertThat(current.path("counts").toString())
                .isEqualTo("{\"boards\":1,\"first\":1,\"second\":0,\"rejected\":0}");
        assertThat(URI.create(current.path("url").asText()))
                .hasPath("/" + RESULTS + "/" + KEY + ".strategy.jsonl")
                .hasParameter("X-Amz-Expires", "900");
        stack.upload(KEY, "..\n");
        assertThat(bodyOf(sample("results"), 202).path("status").asText()).isEqualTo("pending");
    }

    @ParameterizedTest
    @CsvSource({"/results/_buckets/other/a.txt, 404", "/results/, 400", "/results/%zz, 400"})
    void aKeyThatNoUploadCanHaveIsRefusedByItsName(String path, int status) throws IOException {
        bodyOf(sample("results").put("rawPath", path), status);

        assertThat(stack.aws.calls(call -> call.bucket().equals(Deployment.RESULTS)))
                .isEmpty();
    }

    @Test
    void aFaultOfS3IsNeverTakenForAMissingUpload() throws IOException {
        stack.aws.fail(call -> true, Fault.FORBIDDEN);

        assertThat(bodyOf(sample("results"), 500).path("code").asText()).isEqualTo("fault");
        assertThat(stack.logLines().get(0).path("reason").asText()).contains("403", KEY);
    }

    @Test
    void aSignatureInTheQueryIsNotTakenForOptions() throws IOException {
        JsonNode event = sample("analyze").put("rawQueryString", "X-Amz-Expires=60&trap=%23~&X-Amz-Signature=0a");

        assertThat(invoke(event)).isEqualTo(invoke(sample("analyze")));
    }

    @Test
    void theLargestReplyFitsLambdasLimitHoweverManyQuotesItHas() throws IOException {
        ObjectNode event = sample("analyze-summary").put("body", ".\n".repeat(524_000));
        event.remove("headers");

        JsonNode reply = invoke(event);

        assertThat(reply.path("statusCode").asInt()).isEqualTo(200);
        assertThat(reply.toString().length()).isBetween(5_580_000, 6_000_000);
    }
}
