package io.gridmate.acceptance;

import static io.gridmate.acceptance.Boards.SUFFIX;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridmate.acceptance.rig.Announcements;
import io.gridmate.acceptance.rig.Bucket;
import io.gridmate.acceptance.rig.Deployed;
import io.gridmate.acceptance.rig.Json;
import io.gridmate.acceptance.rig.Program;
import io.gridmate.acceptance.rig.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.services.s3.model.Event;
import software.amazon.awssdk.services.s3.model.QueueConfiguration;

/** Upload, queue, function, result, event: each step as LocalStack really performs it. */
@ExtendWith(Deployed.class)
class UploadIT {
    private static final List<String> AWKWARD_NAMES = List.of(
            "two words.txt", "a+b.txt", "100%.txt", "%2B %20+.txt", "plateau é+1.txt", "доска/棋盤 ♞.txt", "a&b=c?#.txt");

    private final Stack stack;

    @TempDir
    private Path scratch;

    UploadIT(Stack stack) {
        this.stack = stack;
    }

    @Test
    void everyUploadGetsTheCommandLinesResultAndAnEventWhateverItsKey() throws IOException {
        Map<String, String> files = new HashMap<>();
        Boards.read(Program.ROOT.resolve("events/boards")).forEach((name, text) -> files.put("keys/" + name, text));
        Random random = new Random(1);
        AWKWARD_NAMES.forEach(name -> files.put("keys/" + name, Boards.random(random)));
        Map<String, String> etags = new HashMap<>();

        try (Announcements events = Announcements.forKeysUnder(stack, "keys/")) {
            files.forEach((key, text) -> etags.put(key, stack.boards().put(key, text)));
            Map<String, String> expected = Boards.localResults(stack, files, scratch);
            stack.awaitQuiet();

            List<JsonNode> details = events.details();
            expected.forEach((key, result) -> {
                assertThat(stack.results().get(key + SUFFIX)).as(key).contains(result);
                assertThat(stack.results().metadata(key + SUFFIX))
                        .containsEntry("source-bucket", stack.boards().name())
                        .containsEntry("source-etag", etags.get(key));
                assertThat(details).contains(announcement(key, etags.get(key), result));
            });
        }
    }

    /** The cost table in docs/operating.md rests on this. */
    @Test
    void aNewFileCostsThreeReadsOneWriteOneEventAndOnePause() {
        stack.awaitQuiet();
        int earlierCalls = stack.proxy().answered().size();
        stack.boards().put("cost.txt", "...\n");
        stack.awaitQuiet();

        assertThat(stack.proxy().answered().stream().skip(earlierCalls))
                .extracting(answered ->
                        answered.call().service() + " " + answered.call().method())
                .containsExactlyInAnyOrder("s3 HEAD", "s3 GET", "s3 HEAD", "s3 PUT", "events POST", "sqs POST");
    }

    @Test
    void aBadBoardIsAResultThatARuleCanRouteOn() {
        try (Announcements rejections = new Announcements(stack, "File Analyzed", """
                {"counts": {"rejected": [{"numeric": [">", 0]}]}}""")) {
            stack.boards().put("verdicts/good.txt", "...\n");
            stack.boards().put("verdicts/bad.txt", Boards.RAGGED);
            stack.awaitQuiet();

            assertThat(record(stack.results(), "verdicts/bad.txt")
                            .at("/error/code")
                            .asText())
                    .isEqualTo("ragged-row");
            assertThat(rejections.details())
                    .extracting(detail -> detail.at("/source/key").asText())
                    .containsOnly("verdicts/bad.txt");
            assertThat(stack.deadLetters().size()).isZero();
        }
    }

    @Test
    void anOverwriteReplacesTheResultAndMetadataStatesTheSymbols() {
        Bucket boards = stack.boards();
        boards.put("overwritten.txt", "...\n");
        stack.awaitQuiet();
        boards.put("overwritten.txt", "éé.\n", Map.of("free", "%C3%A9", "trap", "."));
        stack.awaitQuiet();

        assertThat(record(stack.results(), "overwritten.txt").get("partners")).isEqualTo(Json.parse("[\"><#\"]"));
    }

    @Test
    void litterAndExcludedKeysGetNeitherResultNorEvent() {
        try (Announcements events = Announcements.forKeysUnder(stack, "team/")) {
            List.of(".DS_Store", ".git/HEAD", ".keep", "_SUCCESS", "x_$folder$", "notes.md", "drafts/a.txt", "a.txt")
                    .forEach(name -> stack.boards().put("team/" + name, "...\n"));
            stack.awaitQuiet();

            assertThat(stack.results().keys("team/")).containsExactly("team/a.txt" + SUFFIX);
            assertThat(events.details())
                    .extracting(detail -> detail.at("/source/key").asText())
                    .containsOnly("team/a.txt");
        }
    }

    /** The record and its metadata are what the first release stored for this board. */
    @Test
    void aResultOfTheFirstReleaseIsPendingUntilItsKeyComesUpAgainAndIsThenRedone() {
        String released = """
                {"format":"gridmate/1","source":"old.txt","index":0,"status":"solved","game":"hunter","rows":3,"cols":3,\
                "boardSha256":"fd87d74e918095e01decb8e39736025616328a0b25bad5efb3bb8789e5dfc254","freeCells":8,\
                "matchingSize":4,"play":"second","start":null,"winningStartCount":0,"partners":["><v","v#^","^><"],\
                "winningStarts":["...",".#.","..."]}
                """;
        Map<String, String> stamp = Map.of(
                "source-bucket", stack.boards().name(),
                "source-etag", "37a8f55071e9709f5e3348ddbcc1be9f",
                "fingerprint", "ad595c4899ba972da75bb72f46de5e05",
                "first", "0",
                "second", "1",
                "rejected", "0");
        stack.boards().put("old.txt", "...\n.#.\n...\n");
        stack.awaitQuiet();
        stack.results().put("old.txt" + SUFFIX, released, stamp);

        assertThat(stack.gridmate("status", "old.txt").expectStatus(1).out()).contains("pending");

        stack.uploads().send(Json.of(Map.of("bucket", stack.boards().name(), "key", "old.txt")), 0);
        stack.awaitQuiet();
        assertThat(stack.results().get("old.txt" + SUFFIX)).contains(released);
        assertThat(stack.results().metadata("old.txt" + SUFFIX).get("fingerprint"))
                .isNotEqualTo(stamp.get("fingerprint"));
    }

    @Test
    void aResultTooLargeForOneRequestArrivesWhole() throws IOException {
        Map<String, String> files = Map.of("large.txt", (".".repeat(2_500) + "\n").repeat(2_500));
        stack.boards().putAll("", files);
        String expected = Boards.localResults(stack, files, scratch).get("large.txt");
        stack.awaitQuiet();

        assertThat(expected.length()).isGreaterThan(10 << 20);
        assertThat(stack.results().get("large.txt" + SUFFIX).map(expected::equals))
                .contains(true);
    }

    @Test
    void anAttachedBucketsResultsGoUnderItsOwnName() {
        Bucket attached = stack.source();
        QueueConfiguration toTheQueue = QueueConfiguration.builder()
                .queueArn(stack.uploads().arn())
                .events(Event.S3_OBJECT_CREATED)
                .build();
        notify(attached, List.of(toTheQueue));
        attached.put("attached.txt", "..\n");
        stack.awaitQuiet();
        notify(attached, List.of());

        JsonNode record = record(stack.results(), "_buckets/" + attached.name() + "/attached.txt");
        assertThat(record.get("play").asText()).isEqualTo("second");
    }

    private JsonNode announcement(String key, String etag, String result) {
        List<JsonNode> records = result.lines().map(Json::parse).toList();
        Map<String, Integer> counts =
                new HashMap<>(Map.of("boards", records.size(), "first", 0, "second", 0, "rejected", 0));
        records.forEach(record -> counts.merge(record.path("play").asText("rejected"), 1, Integer::sum));
        String fingerprint = stack.results().metadata(key + SUFFIX).get("fingerprint");
        return Json.parse(Json.of(Map.of(
                "source", Map.of("bucket", stack.boards().name(), "key", key, "etag", etag, "options", "none"),
                "result", Map.of("bucket", stack.results().name(), "key", key + SUFFIX, "fingerprint", fingerprint),
                "counts", counts)));
    }

    private static JsonNode record(Bucket results, String key) {
        return Json.parse(results.get(key + SUFFIX).orElseThrow());
    }

    private static void notify(Bucket bucket, List<QueueConfiguration> queues) {
        bucket.s3()
                .putBucketNotificationConfiguration(put -> put.bucket(bucket.name())
                        .notificationConfiguration(targets -> targets.queueConfigurations(queues)));
    }
}
