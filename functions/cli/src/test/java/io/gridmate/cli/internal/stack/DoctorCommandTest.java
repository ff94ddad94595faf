package io.gridmate.cli.internal.stack;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import io.gridmate.pipeline.fake.Reply;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The faults of a real account that LocalStack cannot have. The tests on the deployed stack cover the rest. */
class DoctorCommandTest {
    private static final Reply ABOUT =
            Reply.ok("{\"release\":\"2.0.0\",\"java\":\"25\",\"jitLevel\":4,\"boardHeapBytes\":1048576}");
    private static final Reply ANALYZED = Reply.ok("{\"status\":\"analyzed\"}");

    @AutoClose
    private final FakeStack stack = new FakeStack();

    DoctorCommandTest() throws IOException {}

    @Test
    void itWaitsForASnapshotWarnsOfASmallQuotaAndBlamesTheQueueForAResultThatNeverComes() {
        stack.invocations.addAll(List.of(FakeStack.refusal("SnapStartNotReadyException"), ABOUT, ANALYZED));

        Run run = doctor("--timeout=3");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .containsPattern("ok +JIT level +4")
                .containsPattern("warning +quota +Lambda allows 10 workers.*raise the quota")
                .containsPattern("warning +dead letters +3")
                .containsPattern("broken +upload +no result after 3 s, though the function works")
                .containsPattern("warning +log +no new line in lines")
                .containsPattern("ok +job");
        assertThat(stack.aws.s3().keys("boards")).isEmpty();
        assertThat(stack.aws.s3().keys("results")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "not authorized to perform: kms:Decrypt, key",
        "PutEvents failed: HTTP 400 AccessDeniedException, bus",
        "HTTP 403 AccessDenied, upload"
    })
    void itNamesThePartThatTheFunctionsErrorPointsTo(String error, String part) {
        stack.invocations.addAll(List.of(ABOUT, FakeStack.functionError(error)));

        assertThat(doctor("--timeout=1").out()).containsPattern("broken +" + part + " +" + error);
        assertThat(stack.aws.s3().keys("boards")).isEmpty();
    }

    @Test
    void aFunctionThatCannotStartGetsNoProbe() {
        stack.invocations.add(FakeStack.functionError("'a' is both free and a trap"));

        Run run = doctor("--timeout=1");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .containsPattern("broken +function +'a' is both")
                .contains("bus")
                .doesNotContain("clean-up");
    }

    @Test
    void aChosenKeyThatIsInUseIsLeftAlone() {
        stack.aws.s3().put("boards", "mine.txt", "..\n");
        stack.invocations.add(ABOUT);

        assertThat(Run.gridmate("doctor", "--stack=fake", "--key=mine.txt", "--timeout=1")
                        .out())
                .containsPattern("broken +upload +cannot try mine.txt: it is in use");
        assertThat(stack.aws.s3().text("boards", "mine.txt")).isEqualTo("..\n");
    }

    private static Run doctor(String option) {
        return Run.gridmate("doctor", "--stack=fake", option);
    }
}
