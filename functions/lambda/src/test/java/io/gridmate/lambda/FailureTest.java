package io.gridmate.lambda;

import static io.gridmate.lambda.Deployment.BOARDS;
import static io.gridmate.lambda.Deployment.analysisOf;
import static io.gridmate.lambda.Deployment.failuresIn;
import static io.gridmate.lambda.Envelopes.message;
import static io.gridmate.lambda.Envelopes.notification;
import static io.gridmate.lambda.Envelopes.records;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.fake.Call;
import io.gridmate.pipeline.fake.Fault;
import io.gridmate.pipeline.fake.Reply;
import io.gridmate.pipeline.json.Json;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bad input is a result and is never retried. A service fault is retried and is never a result. */
class FailureTest {
    private static final String BOARD = "..\n..\n";

    @AutoClose
    private final Deployment stack = new Deployment();

    @ParameterizedTest
    @CsvSource({"GetObject,7,SLOW_DOWN", "GetObject,7,CUT_BODY", "PutObject,7.strategy.jsonl,SLOW_DOWN"})
    void aFaultAmongTenMessagesReturnsExactlyThatOneAndLeavesItNoResult(String operation, String key, Fault fault) {
        String[] keys = uploadMany(10, BOARD); // Half of this board is a board too.
        stack.aws.fail(Call.to(operation, key), fault);
        assertThat(stack.deliver(keys)).containsExactly("7");
        assertThat(stack.resultKeys()).hasSize(9).doesNotContain("7.strategy.jsonl");

        stack.aws.heal();
        assertThat(stack.deliver("7")).isEmpty();
        assertThat(stack.resultOf("7")).isEqualTo(analysisOf("7", BOARD));
    }

    @Test
    void twoHundredRejectedBoardsAreResultsAndLeaveRoomForAGoodOne() {
        assertThat(stack.deliver(uploadMany(200, "..\n...\n"))).isEmpty();
        assertThat(stack.resultOf("199")).contains("\"status\":\"rejected\"");
        stack.upload("good", BOARD);
        assertThat(stack.deliver("good")).isEmpty();
        assertThat(stack.resultOf("good")).isEqualTo(analysisOf("good", BOARD));
    }

    @Test
    void anObjectDeletedBeforeItIsReadIsPassedOverButADirectCallerIsTold() {
        assertThat(stack.deliver("gone")).isEmpty();
        assertThat(stack.resultKeys()).isEmpty();
        assertThat(stack.events()).isEmpty();
        assertThatThrownBy(() -> stack.invoke(Map.of("bucket", BOARDS, "key", "gone")))
                .hasMessageContaining("s3://gridmate-boards/gone: there is no such object");
    }

    @Test
    void aKeyThatCanHaveNoResultFailsWithItsReasonLogged() {
        String longest = "é".repeat(504) + "x";
        String[] keys = {longest, longest + "x", "_buckets/other/a.txt"};
        List.of(keys).forEach(key -> stack.upload(key, BOARD));
        assertThat(stack.deliver(keys)).isEmpty();
        assertThat(stack.deadLetters()).hasSize(2);
        assertThat(stack.resultKeys())
                .filteredOn(key -> key.endsWith(".jsonl"))
                .containsExactly(longest + ".strategy.jsonl");
        assertThat(stack.logLines())
                .filteredOn(line -> line.path("level").asText().equals("ERROR"))
                .extracting(line -> line.path("reason").asText())
                .satisfiesExactly(
                        reason -> assertThat(reason).contains("1025 bytes", "1024"),
                        reason -> assertThat(reason).contains("reserved"));
    }

    @Test
    void anUnreadableMessageFailsAlone() {
        stack.upload("k", BOARD);
        Object batch = records(List.of(message("junk", "junk", 1), message("k", notification("k", 1), 1)));
        assertThat(failuresIn(stack.invoke(batch))).isEmpty();
        assertThat(stack.deadLetters()).singleElement().asString().contains("unknown event");
        assertThat(stack.resultKeys()).hasSize(1);
    }

    @Test
    void aNotificationWithNoQueueBehindItThrowsSoThatLambdaRetries() {
        stack.aws.fail(Call.to("GetObject"), Fault.SLOW_DOWN);
        assertThatThrownBy(() -> stack.invoke(notification("k", 1))).hasMessageContaining("503");
    }

    @Test
    void aBatchThatArrivesWithNoTimeLeftIsHandedBackUntouched() {
        Object batch = records(List.of(message("a", notification("a", 1), 2), message("b", notification("b", 1), 2)));
        JsonNode reply = stack.invoke(AnalyzeHandler::new, batch, Duration.ofMillis(500));
        assertThat(failuresIn(reply)).containsExactly("a", "b");
        assertThat(stack.aws.calls(call -> true)).isEmpty();
    }

    @Test
    void anEndlessFileIsCutOffAndCostsItsNeighboursAtMostOneDelivery() {
        List.of("warm", "small", "endless", "new", "repeated").forEach(key -> stack.upload(key, BOARD));
        stack.deliver("warm");
        Semaphore stall = new Semaphore(0);
        stack.aws.before(Call.to("GetObject", "endless"), stall::acquireUninterruptibly);
        Object batch = records(List.of(
                message("repeated", notification("repeated", 4), 2),
                message("endless", notification("endless", 2), 2),
                message("new", notification("new", 3), 1),
                message("small", notification("small", 1), 2)));

        JsonNode reply = stack.invoke(AnalyzeHandler::new, batch, Duration.ofSeconds(3));
        stall.release();

        assertThat(failuresIn(reply)).containsExactly("endless", "new");
        assertThat(stack.resultKeys()).containsExactly("small.strategy.jsonl", "warm.strategy.jsonl");
        assertThat(stack.aws.calls(Call.to("SendMessage"))).singleElement().satisfies(call -> {
            JsonNode sent = Deployment.parse(call.text());
            assertThat(sent.path("QueueUrl").asText()).isEqualTo(stack.aws.endpoint() + "/123456789012/uploads");
            assertThat(sent.path("MessageBody").asText()).isEqualTo(Envelopes.text(notification("repeated", 4)));
        });
    }

    @Test
    void aStuckFileDoesNotStarveLaterInvocationsOfItsSandbox() {
        uploadMany(2, BOARD);
        AnalyzeHandler function = new AnalyzeHandler(stack.sandbox());
        Semaphore stall = new Semaphore(0);
        stack.aws.before(Call.to("HeadObject", "0.strategy.jsonl"), stall::acquireUninterruptibly);
        try {
            assertThat(failuresIn(stack.invoke(function, Envelopes.queued("0"), Duration.ofSeconds(2))))
                    .containsExactly("0");
            assertThat(failuresIn(stack.invoke(function, Envelopes.queued("1"), Duration.ofSeconds(20))))
                    .isEmpty();
        } finally {
            stall.release();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            400 | {"__type":"ThrottlingException"}
            200 | {"FailedEntryCount":1,"Entries":[{"ErrorCode":"ThrottlingException"}]}
            """)
    void aThrottledEventIsSentAgainMoreOftenThanAFailedOne(int status, String body) {
        AtomicInteger calls = new AtomicInteger();
        stack.aws.answer(
                "PutEvents",
                call -> calls.incrementAndGet() <= 5
                        ? new Reply(status, Map.of(), body.getBytes(UTF_8))
                        : Reply.ok("{\"FailedEntryCount\":0}"));
        assertThat(stack.deliver(uploadMany(1, BOARD))).isEmpty();
    }

    @Test
    void throttlingThatOutlastsTheTimeSaysWhatToRaise() {
        stack.aws.answer(
                "PutEvents", call -> new Reply(400, Map.of(), "{\"__type\":\"ThrottlingException\"}".getBytes(UTF_8)));
        assertThatThrownBy(() -> stack.sandbox()
                        .uploads()
                        .announcer()
                        .announce("File Analyzed", Json.object(), Deadline.in(Duration.ofMillis(200))))
                .hasMessageContainingAll("quota", "UploadConcurrency", "ThrottlingException");
    }

    @Test
    void aMessageOnItsThirdDeliveryGoesAheadOfSmallerOnes() {
        uploadMany(2, BOARD);
        stack.invoke(records(List.of(message("0", notification("0", 1), 1), message("1", notification("1", 9), 3))));
        assertThat(stack.aws.calls(Call.to("GetObject"))).extracting(Call::key).containsExactly("1", "0");
    }

    private String[] uploadMany(int count, String content) {
        String[] keys = IntStream.range(0, count).mapToObj(Integer::toString).toArray(String[]::new);
        List.of(keys).forEach(key -> stack.upload(key, content));
        return keys;
    }
}
