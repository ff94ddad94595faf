package io.gridmate.lambda;

import static io.gridmate.lambda.Deployment.BOARDS;
import static io.gridmate.lambda.Deployment.RESULTS;
import static io.gridmate.lambda.Deployment.analysisOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.pipeline.fake.Call;
import io.gridmate.pipeline.fake.Fault;
import io.gridmate.pipeline.fake.Reply;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Races, repeats and lost replies. Each race is forced by holding one call while another worker runs. */
class PromiseTest {
    private static final String A = "..\n..\n";
    private static final String B = "...\n";
    private static final String RESULT = "k.strategy.jsonl";

    @AutoClose
    private final Deployment stack = new Deployment();

    @Test
    void aRepeatIsAnnouncedAgainButNotReadOrWrittenAgain() {
        uploadAndDeliver(A);
        assertThat(stack.deliver("k")).isEmpty();
        assertThat(stack.aws.calls(Call.to("GetObject"))).hasSize(1);
        assertThat(stack.aws.calls(Call.to("PutObject").or(Call.to("UploadPart"))))
                .hasSize(1);
        assertThat(stack.events()).hasSize(2).containsOnly(stack.events().get(0));
    }

    @Test
    void workIsRedoneWhenForcedOrWhenAnOptionChanges() {
        uploadAndDeliver(A);
        assertThat(statusOf(Map.of("bucket", BOARDS, "key", "k"))).isEqualTo("unchanged");
        assertThat(statusOf(Map.of("bucket", BOARDS, "key", "k", "force", true)))
                .isEqualTo("analyzed");
        stack.environment.put("TRAP_SYMBOLS", "#x");
        assertThat(statusOf(Map.of("bucket", BOARDS, "key", "k"))).isEqualTo("analyzed");
    }

    @Test
    void theResultNamesItsSourceEvenWhenOnlyTheVersionChanges() {
        for (String version : new String[] {"v1", "v2"}) {
            stack.aws.s3().put(BOARDS, "k", new byte[] {'.'}, Map.of("x-amz-version-id", version));
            stack.deliver("k");
            assertThat(stack.aws.s3().metadata(RESULTS, RESULT))
                    .containsEntry("source-bucket", BOARDS)
                    .containsEntry("source-etag", stack.aws.s3().etag(BOARDS, "k"))
                    .containsEntry("source-version", version);
        }
    }

    @Test
    void aSlowFirstWriteCannotBuryANewerResult() {
        stack.aws.before(Call.to("PutObject"), () -> uploadAndDeliver(B));
        uploadAndDeliver(A);
        assertCurrent(B);
    }

    @Test
    void anOverwriteWhoseNoticeIsLateIsNoticedAnyway() {
        stack.aws.before(Call.to("PutObject"), () -> stack.upload("k", B));
        uploadAndDeliver(A);
        assertCurrent(B);
        assertThat(stack.events())
                .singleElement()
                .satisfies(event -> assertThat(event.at("/source/etag").asText())
                        .isEqualTo(stack.aws.s3().etag(BOARDS, "k")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"CreateMultipartUpload", "UploadPart", "CompleteMultipartUpload"})
    void goingFromAToBAndBackLeavesAEvenIfTheSlowWorkerNeverLooksAgain(String heldCall) {
        uploadAndDeliver(A);
        stack.aws.before(Call.to(heldCall), () -> {
            uploadAndDeliver(A);
            // From here on the slow worker cannot see the result, so it cannot mend what it might break.
            stack.aws.fail(Call.to("HeadObject", RESULT), Fault.SLOW_DOWN);
        });
        stack.upload("k", B);
        assertThat(stack.deliver("k")).containsExactly("k");
        assertCurrent(A);
    }

    @Test
    void aWriteWhoseReplyIsLostIsRecognizedAsOurOwn() {
        stack.aws.fail(Call.to("PutObject"), Fault.LOST_REPLY, 1);
        stack.aws.fail(Call.to("CompleteMultipartUpload"), Fault.LOST_REPLY, 1);
        uploadAndDeliver(A);
        assertCurrent(A);
        uploadAndDeliver(B);
        assertCurrent(B);
        assertThat(stack.aws.calls(Call.to("GetObject"))).hasSize(2);
        assertThat(stack.events()).hasSize(2);
    }

    @Test
    void aDroppedConnectionToEventBridgeIsRetriedAtOnce() {
        stack.aws.fail(Call.to("PutEvents"), Fault.LOST_REPLY, 4);
        uploadAndDeliver(A);
        assertThat(stack.events()).hasSize(5);
    }

    @Test
    void anEventThatCouldNotBeSentIsSentOnTheNextDeliveryEvenIfTheSourceIsGone() {
        stack.aws.answer("PutEvents", call -> Reply.ok("{\"FailedEntryCount\":1}"));
        stack.upload("k", B);
        assertThat(stack.deliver("k")).containsExactly("k");
        int refused = stack.events().size();

        stack.aws.answer("PutEvents", call -> Reply.ok("{\"FailedEntryCount\":0}"));
        stack.aws.s3().delete(BOARDS, "k");
        assertThat(stack.deliver("k")).isEmpty();
        assertThat(stack.events())
                .hasSize(refused + 1)
                .containsOnly(stack.events().get(0));
    }

    @Test
    void aResultOfSeveralPartsIsWholeAndItsCountsCanBeAnnouncedAgain() {
        String strip = ".\n".repeat(700_001);
        uploadAndDeliver(strip);
        stack.deliver("k");
        assertThat(stack.aws.calls(Call.to("UploadPart"))).hasSize(2);
        assertThat(stack.resultOf("k").equals(analysisOf("k", strip))).isTrue();
        assertThat(stack.events()).hasSize(2).containsOnly(stack.events().get(0));
    }

    private void uploadAndDeliver(String content) {
        stack.upload("k", content);
        assertThat(stack.deliver("k")).isEmpty();
    }

    private String statusOf(Object request) {
        return stack.invoke(request).path("status").asText();
    }

    private void assertCurrent(String content) {
        assertThat(stack.resultOf("k")).isEqualTo(analysisOf("k", content));
        assertThat(stack.aws.s3().metadata(RESULTS, RESULT))
                .containsEntry("source-etag", stack.aws.s3().etag(BOARDS, "k"));
        assertThat(stack.aws.s3().openUploads()).isZero();
    }
}
