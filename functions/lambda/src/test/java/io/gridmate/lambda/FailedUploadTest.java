package io.gridmate.lambda;

import static io.gridmate.lambda.Deployment.RESULTS;
import static io.gridmate.lambda.Envelopes.message;
import static io.gridmate.lambda.Envelopes.notification;
import static io.gridmate.lambda.Envelopes.records;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.fake.Call;
import io.gridmate.pipeline.fake.Fault;
import io.gridmate.pipeline.fake.Reply;
import io.gridmate.pipeline.upload.FailureNotes;
import io.gridmate.pipeline.upload.ResultLookup;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An upload that is given up has an event, a dead letter and a status, and none of them outlasts its cause. */
class FailedUploadTest {
    private static final String BOARD = "..\n..\n";

    @AutoClose
    private final Deployment stack = new Deployment();

    private final FailureNotes notes =
            new FailureNotes(stack.aws.objects(), stack.sandbox().settings.layout());

    @ParameterizedTest
    @CsvSource({
        "GetObject, k, ARCHIVED, archived",
        "GetObject, k, FORBIDDEN, forbidden",
        "PutObject, k.strategy.jsonl, FORBIDDEN, forbidden"
    })
    void aLastingFaultFailsAtOnceUntilTheKeyGetsItsResult(String operation, String key, Fault fault, String code)
            throws IOException {
        stack.upload("k", BOARD);
        stack.aws.fail(Call.to(operation, key), fault);

        assertThat(stack.deliver("k")).isEmpty();

        assertThat(errorCodes()).containsExactly(code);
        assertThat(stack.deadLetters()).singleElement().asString().contains("403");
        assertThat(status()).isEqualTo("failed");
        assertThat(failedKeys()).containsExactly("k");

        stack.aws.heal();
        stack.deliver("k");
        assertThat(status()).isEqualTo("current");
        assertThat(failedKeys()).isEmpty();
        notes.deleteOutdated(Deadline.never());
        assertThat(stack.resultKeys()).containsExactly("k.strategy.jsonl");
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void aNewUploadOfTheSameBytesIsPendingWhetherOrNotTheFunctionCouldLookAtTheOld(boolean couldLook)
            throws IOException {
        stack.upload("k", BOARD);
        stack.aws.fail(
                call -> call.key().equals("k")
                        && (!couldLook || call.operation().equals("GetObject")),
                Fault.FORBIDDEN);
        stack.deliver("k");
        stack.aws.heal();
        notes.deleteOutdated(Deadline.never());
        assertThat(status()).isEqualTo("failed");

        stack.upload("k", BOARD);

        assertThat(status()).isEqualTo("pending");
        assertThat(failedKeys()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"STANDARD, current", "GLACIER, failed"})
    void aLateFailureHidesNeitherANewerResultNorANewerFailure(String storageClass, String outcome) throws IOException {
        stack.upload("k", BOARD, Map.of(), "GLACIER");
        stack.aws.before(Call.to("PutObject"), () -> {
            stack.upload("k", "...\n", Map.of(), storageClass);
            stack.deliver("k");
        });

        stack.deliver("k");

        assertThat(status()).isEqualTo(outcome);
        assertThat(failedKeys()).hasSize(outcome.equals("failed") ? 1 : 0);
    }

    @Test
    void anUploadIsNotBlamedForTheFaultOfTheOneThatItReplaced() throws IOException {
        stack.upload("k", BOARD, Map.of(), "GLACIER");
        stack.aws.before(Call.to("HeadObject", "k"), () -> stack.upload("k", BOARD));

        stack.deliver("k");

        assertThat(errorCodes()).isEmpty();
        assertThat(status()).isEqualTo("current");
    }

    @Test
    void aPassingFaultIsTriedAgainWithinAMinuteAndGivenUpOnlyAfterTwoHours() throws IOException {
        stack.upload("k", BOARD);
        stack.aws.fail(Call.to("GetObject", "k"), Fault.SLOW_DOWN);

        int deliveries = 1;
        while (!deliver(deliveries).isEmpty()) {
            assertThat(status()).isEqualTo("pending");
            assertThat(deliveries++).isLessThan(20);
        }

        List<Integer> pauses = stack.aws.calls(Call.to("ChangeMessageVisibilityBatch")).stream()
                .map(call -> Deployment.parse(call.text())
                        .at("/Entries/0/VisibilityTimeout")
                        .asInt())
                .limit(deliveries - 1)
                .toList();
        assertThat(pauses.get(0)).isLessThan(60);
        assertThat(pauses.subList(0, 7)).isSorted();
        assertThat(pauses.stream().mapToInt(Integer::intValue).sum()).isGreaterThan(2 * 3600);
        assertThat(errorCodes()).containsExactly("out-of-tries");
        assertThat(stack.deadLetters()).singleElement().asString().contains("SlowDown");
        assertThat(status()).isEqualTo("failed");
    }

    @Test
    void aFileWhoseTriesAllDiedIsGivenUpWithoutBeingReadAgain() throws IOException {
        stack.upload("k", BOARD);

        assertThat(deliver(11)).isEmpty();

        assertThat(stack.aws.calls(Call.to("GetObject", "k"))).isEmpty();
        assertThat(errorCodes()).containsExactly("out-of-tries");
        assertThat(stack.deadLetters()).singleElement().asString().contains("kills its worker");
        assertThat(status()).isEqualTo("failed");
    }

    @Test
    void aResultThatTheLastTryLeftIsAnnouncedAndNotGivenUp() {
        stack.upload("k", BOARD);
        stack.deliver("k");

        assertThat(deliver(11)).isEmpty();

        assertThat(stack.events()).hasSize(2).allMatch(detail -> detail.has("counts"));
        assertThat(stack.deadLetters()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"PutObject", "PutEvents", "SendMessage"})
    void theMessageStaysUntilItsFailureHasBeenToldInAllThreeWays(String operation) {
        stack.upload("k", BOARD, Map.of(), "GLACIER");
        stack.aws.fail(Call.to(operation), Fault.SLOW_DOWN);

        assertThat(stack.deliver("k")).containsExactly("k");
    }

    @Test
    void aClosedResultsBucketIsStillAnnouncedAndAClosedBusStillGivesADeadLetter() {
        stack.upload("k", BOARD);
        stack.aws.fail(call -> call.bucket().equals(RESULTS), Fault.FORBIDDEN);
        assertThat(stack.deliver("k")).isEmpty();
        assertThat(errorCodes()).containsExactly("forbidden");

        stack.aws.heal();
        stack.aws.answer(
                "PutEvents",
                call -> new Reply(400, Map.of(), "{\"__type\":\"AccessDeniedException\"}".getBytes(UTF_8)));
        assertThat(stack.deliver("k")).isEmpty();
        assertThat(stack.deadLetters()).hasSize(2).last().asString().contains("PutEvents");
    }

    @Test
    void aNewCorrelationIdReachesTheResultAndTheEventThoughTheContentIsTheSame() {
        for (String id : List.of("one", "two")) {
            stack.upload("k", BOARD, Map.of("correlation-id", id, "owner", "private"));
            stack.deliver("k");
        }

        assertThat(stack.events())
                .extracting(detail -> detail.get("correlationId").asText())
                .containsExactly("one", "two");
        assertThat(stack.aws.s3().metadata(RESULTS, "k.strategy.jsonl"))
                .containsEntry("correlation-id", "two")
                .doesNotContainKey("owner");
    }

    private List<String> deliver(int delivery) {
        return Deployment.failuresIn(stack.invoke(records(List.of(message("k", notification("k", 1), delivery)))));
    }

    private List<String> errorCodes() {
        return stack.events().stream()
                .filter(detail -> detail.has("error"))
                .map(detail -> detail.at("/error/code"))
                .map(JsonNode::asText)
                .toList();
    }

    private String status() throws IOException {
        return new ResultLookup(notes.s3(), notes.layout()).find("k").status().standing();
    }

    private List<String> failedKeys() throws IOException {
        List<String> keys = new ArrayList<>();
        notes.forEach((source, reason) -> keys.add(source.key()));
        return keys;
    }
}
