package io.gridmate.lambda;

import static io.gridmate.lambda.Deployment.BOARDS;
import static io.gridmate.lambda.Deployment.RESULTS;
import static io.gridmate.lambda.Deployment.analysisOf;
import static io.gridmate.lambda.Deployment.failuresIn;
import static io.gridmate.lambda.Deployment.parse;
import static io.gridmate.lambda.Envelopes.message;
import static io.gridmate.lambda.Envelopes.records;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridmate.pipeline.fake.Call;
import io.gridmate.pipeline.fake.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WaysInTest {
    static final Path SAMPLES = Path.of(System.getProperty("gridmate.root"), "events");

    /** The key that every sample names, each in its own encoding. */
    static final String KEY = "levels/plateau é+1.txt";

    private static final String BOARD = "...\n...\n...\n";
    private static final List<String> IGNORED = List.of("s3-test-event.json", "s3-deletion.json");

    @AutoClose
    private final Deployment stack = new Deployment();

    /** Any sample that is added must upload its board, unless another test here claims it. */
    static List<String> uploadSamples() throws IOException {
        try (Stream<Path> files = Files.list(SAMPLES)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".json") && !name.startsWith("inline-") && !IGNORED.contains(name))
                    .toList();
        }
    }

    static List<String> ignoredSamples() {
        return IGNORED;
    }

    static JsonNode sample(String name) throws IOException {
        return parse(Files.readString(SAMPLES.resolve(name)));
    }

    @ParameterizedTest
    @MethodSource("uploadSamples")
    void everySampleLeavesTheCommandLinesResultAndOneEvent(String name) throws IOException {
        stack.upload(KEY, BOARD);
        assertThat(stack.invoke(sample(name)).findValues("itemIdentifier")).isEmpty();
        assertThat(stack.resultOf(KEY)).isEqualTo(analysisOf(KEY, BOARD));
        assertThat(stack.events()).containsExactly(parse("""
                {"source":{"bucket":"gridmate-boards","key":"levels/plateau é+1.txt","etag":"%s","options":"none"},
                 "result":{"bucket":"gridmate-results","key":"levels/plateau é+1.txt.strategy.jsonl","fingerprint":"%s"},
                 "counts":{"boards":1,"first":1,"second":0,"rejected":0}}
                """.formatted(
                stack.aws.s3().etag(BOARDS, KEY),
                stack.aws.s3().metadata(RESULTS, KEY + ".strategy.jsonl").get("fingerprint"))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"s3.json", "sns.json", "eventbridge.json", "direct-key.json"})
    void anEventRedrivenFromTheDeadLetterQueueIsUnderstood(String name) throws IOException {
        stack.upload(KEY, BOARD);
        assertThat(failuresIn(stack.invoke(records(List.of(message("1", sample(name), 1))))))
                .isEmpty();
        assertThat(stack.resultKeys()).containsExactly(KEY + ".strategy.jsonl");
    }

    @ParameterizedTest
    @MethodSource("ignoredSamples")
    void testEventsAndDeletionsArePassedOverInEveryEnvelope(String name) throws IOException {
        JsonNode event = sample(name);
        assertThat(stack.invoke(event)).isEqualTo(parse("{\"files\":[]}"));
        Object batch = records(List.of(message("1", event, 1), message("2", Envelopes.throughSns(event), 1)));
        assertThat(failuresIn(stack.invoke(batch))).isEmpty();
        assertThat(stack.aws.calls(Call.to("ChangeMessageVisibilityBatch").negate()))
                .isEmpty();
    }

    @Test
    void folderMarkersAndOurOwnOutputArePassedOverButAFileNamedLikeAFolderIsNot() {
        stack.upload("folder/", "");
        stack.upload("a.txt.strategy.jsonl", "{}");
        stack.upload("odd/", BOARD);
        assertThat(stack.deliver("folder/", "a.txt.strategy.jsonl", "odd/")).isEmpty();
        assertThat(stack.resultKeys()).containsExactly("odd/.strategy.jsonl");
        JsonNode reply = stack.invoke(Map.of("bucket", RESULTS, "key", "job/summary.csv"));
        assertThat(reply.path("status").asText()).isEqualTo("passed-over");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a b.txt", "a+b.txt", "100%.txt", "%2B%20.txt", "盤/доска.txt", "../a//b", "a\n\"b\""})
    void aKeyIsDecodedExactlyOnceAndNeverReachesAHeader(String key) {
        stack.upload(key, BOARD);
        assertThat(stack.deliver(key)).isEmpty();
        assertThat(stack.resultOf(key)).isEqualTo(analysisOf(key, BOARD));
        assertThat(stack.aws.s3().metadata(RESULTS, key + ".strategy.jsonl").values())
                .allMatch(value -> value.matches("[\\w-]+"));
        assertThat(stack.logLines().get(0).at("/source/key").asText()).isEqualTo(key);
    }

    @Test
    void anotherBucketsResultsGoUnderItsName() {
        stack.aws.s3().put("other", "k", BOARD);
        stack.invoke(Map.of("bucket", "other", "key", "k"));
        assertThat(stack.resultOf("_buckets/other/k")).isEqualTo(analysisOf("k", BOARD));
    }

    @Test
    void batchOperationsHearsWhichFailuresAreWorthAnotherTry() {
        stack.upload("bad-board", "..\n...\n");
        stack.aws.fail(Call.to("GetObject", "busy"), Fault.SLOW_DOWN);
        List<Map<String, String>> tasks = Stream.of("bad-board", "busy", "gone", "100%")
                .map(key -> Map.of("taskId", key, "s3Bucket", BOARDS, "s3Key", key))
                .toList();
        JsonNode reply = stack.invoke(Map.of("invocationSchemaVersion", "2.0", "invocationId", "i", "tasks", tasks));
        assertThat(reply.path("invocationSchemaVersion").asText()).isEqualTo("2.0");
        assertThat(reply.path("invocationId").asText()).isEqualTo("i");
        assertThat(reply.findValuesAsText("taskId")).containsExactly("bad-board", "busy", "gone", "100%");
        assertThat(reply.findValuesAsText("resultCode"))
                .containsExactly("Succeeded", "TemporaryFailure", "PermanentFailure", "PermanentFailure");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "", "[1]", "{\"hello\":1}", "{\"Records\":[{\"kinesis\":{}}]}"})
    void anUnknownEventIsAnErrorThatNamesWhatIsAccepted(String event) {
        assertThatThrownBy(() -> stack.invoke(event))
                .hasMessageContainingAll("unknown event", "SQS", "EventBridge", "Batch Operations", "\"grid\"");
    }

    @Test
    void aMistakenRequestNamesItsField() {
        assertThatThrownBy(() -> stack.invoke(Map.of("bucket", BOARDS))).hasMessage("\"key\" is missing");
        assertThatThrownBy(() -> stack.invoke(Map.of("bucket", BOARDS, "key", "k", "trapp", "x")))
                .hasMessageContaining("not 'trapp'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a b.txt", "a+b.txt", "a b.txt,a+b.txt"})
    void anEventBridgeKeyIsFoundWhetherOrNotItWasEncoded(String uploaded) {
        List<String> keys = List.of(uploaded.split(","));
        keys.forEach(key -> stack.upload(key, BOARD));
        Object detail = Map.of("bucket", Map.of("name", BOARDS), "object", Map.of("key", "a+b.txt"));
        JsonNode reply = stack.invoke(Map.of("source", "aws.s3", "detail-type", "Object Created", "detail", detail));
        assertThat(reply.at("/files/0/status").asText()).isEqualTo("analyzed");
        assertThat(stack.resultKeys())
                .isEqualTo(keys.stream().map(key -> key + ".strategy.jsonl").toList());
    }

    @Test
    void batchOperationsTakesOptionsAndWarnsOfAMisspeltOne() {
        stack.upload("k", BOARD);
        Object task = Map.of("taskId", "t", "s3Bucket", BOARDS, "s3Key", "k");
        Object job = Map.of("userArguments", Map.of("start", "1,1", "strat", "0,0"));
        stack.invoke(Map.of("invocationSchemaVersion", "2.0", "invocationId", "i", "job", job, "tasks", List.of(task)));
        assertThat(stack.resultOf("k")).contains("\"start\":{\"row\":1,\"col\":1}");
        assertThat(stack.logLines().get(0).toString()).contains("WARN", "unknown option", "strat");
    }

    @Test
    void aKeyInADirectoryBucketIsRefusedByName() {
        assertThatThrownBy(() -> stack.invoke(Map.of("bucket", "b--use1-az4--x-s3", "key", "k")))
                .hasMessageContaining("directory bucket");
    }
}
