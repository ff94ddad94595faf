package io.gridmate.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.gridmate.acceptance.rig.Announcements;
import io.gridmate.acceptance.rig.Deployed;
import io.gridmate.acceptance.rig.Json;
import io.gridmate.acceptance.rig.Program;
import io.gridmate.acceptance.rig.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.services.kms.KmsClient;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.lambda.model.State;

/** {@code upload}, {@code status} and {@code doctor}, as the built command line runs them on the stack. */
@Order(6)
@ExtendWith(Deployed.class)
class StackCommandsIT {
    private final Stack stack;

    @TempDir
    private Path scratch;

    StackCommandsIT(Stack stack) {
        this.stack = stack;
    }

    @Test
    void uploadWaitsAndPrintsWhatAnalyzeWouldWithTheSameOptions() throws IOException {
        Files.writeString(scratch.resolve("plateau é+1.txt"), "2 3\né é\n█ █\n");
        Files.writeString(scratch.resolve("short.txt"), "2 3\néé█\n");
        Program local = stack.gridmate("analyze", scratch, "--free=é ", "--trap=█", "--start=0,0");

        Program upload = stack.gridmate("upload", scratch, "--wait", "--free=é ", "--trap=█", "--start=0,0");

        assertThat(local.expectStatus(1).out()).contains("\"start\":{\"row\":0,\"col\":0}", "too-few-rows");
        assertThat(upload.expectStatus(1).out()).isEqualTo(local.out());
    }

    @Test
    void anUploadThatStatesKingStepsAndATokenGetsTheCommandLinesBytes() throws IOException {
        Map<String, String> options = Map.of("steps", "king", "token", "K");
        Map<String, String> files = Map.of("king.txt", "2 2\nK.\n.#\n4 2\nK#\n.#\n.#\n.#\n");
        stack.boards().put("king.txt", files.get("king.txt"), options);
        String expected = Boards.localResults(stack, files, scratch, Boards.flags(options))
                .get("king.txt");
        stack.awaitQuiet();

        assertThat(expected.lines())
                .hasSize(2)
                .allMatch(line -> line.contains("gridmate/2") && line.contains("solved"));
        assertThat(stack.results().get("king.txt" + Boards.SUFFIX)).contains(expected);
    }

    @Test
    void statusNeverCallsAResultForOtherOptionsCurrent() throws IOException {
        Path board = Files.writeString(scratch.resolve("bits.txt"), "010\n000\n");
        String before = stack.gridmate("upload", board, "--prefix=status", "--free=0", "--wait")
                .expectStatus(0)
                .out();
        CountDownLatch asked = new CountDownLatch(1);
        stack.proxy().use(exchange -> {
            asked.await();
            exchange.pass();
        });
        Program pending;
        try {
            stack.boards().put("status/bits.txt", "010\n000\n", Map.of("free", "1"));
            pending = stack.gridmate("status", "status/bits.txt", "status/none.txt", "a.md", "--stack=gridmate");
        } finally {
            asked.countDown();
        }
        stack.awaitQuiet();

        assertThat(pending.expectStatus(1).out().lines())
                .map(line -> Json.parse(line).get("status").asText())
                .containsExactly("pending", "missing", "passed-over");
        assertThat(stack.gridmate("status", stack.boards().uri("status/bits.txt"))
                        .expectStatus(0)
                        .out())
                .contains("\"status\":\"current\"", "\"boards\":1");
        assertThat(stack.results().get("status/bits.txt" + Boards.SUFFIX).orElseThrow())
                .isNotEqualTo(before);
    }

    @Test
    void aFailedJobIsAnnouncedAndCanBeStartedAgainUnderItsName() {
        stack.source().putArchived("night/a.txt", "...\n", Map.of());
        Object[] start = {"job", "start", stack.source().uri("night/"), "--reconcile", "--name=again"};
        try (Announcements events = new Announcements(stack, "Job Finished", "{\"name\": [{\"prefix\": \"again\"}]}")) {
            assertThat(stack.gridmate(start).expectStatus(3).err()).contains("starting the job again");
            assertThat(stack.gridmate("status", "--failed").out())
                    .contains(stack.source().uri("night/a.txt"));
            stack.source().put("night/a.txt", "..\n");

            assertThat(stack.gridmate(start).expectStatus(0).err()).contains("started job again-2");

            assertThat(events.details())
                    .extracting(job -> job.get("name").asText() + " "
                            + job.get("status").asText() + " " + job.at("/totals/failed"))
                    .containsExactlyInAnyOrder("again FAILED 1", "again-2 SUCCEEDED 0");
        }
        assertThat(stack.results().getAll("_buckets/_failed/").values())
                .noneMatch(note -> note.contains("night/a.txt"));
    }

    @Test
    void doctorPassesAHealthyStackAndLeavesNothingBehind() {
        Program doctor;
        String ofTheProbe = """
                {"$or": [{"name": [{"prefix": "gridmate-doctor"}]}, {"source": {"key": [{"prefix": "gridmate-doctor"}]}}]}""";
        try (Announcements probes = new Announcements(stack, "Doctor Probe", ofTheProbe);
                Announcements files = new Announcements(stack, "File Analyzed", ofTheProbe);
                Announcements jobs = new Announcements(stack, "Job Finished", ofTheProbe)) {
            doctor = stack.gridmate("doctor").expectStatus(0);

            assertThat(probes.details())
                    .anyMatch(detail -> detail.has("counts"))
                    .anyMatch(detail -> detail.has("totals"));
            assertThat(files.details()).isEmpty();
            assertThat(jobs.details()).isEmpty();
        }
        System.out.print(doctor.out());

        assertThat(doctor.out())
                .containsPattern("ok +bus +'default' exists")
                .containsPattern("ok +key +" + Stack.KEY)
                .containsPattern("ok +quota +.*uploads may use 50 and a job 2")
                .containsPattern("warning +JIT level +1")
                .containsPattern("ok +upload")
                .containsPattern("ok +job")
                .containsPattern("ok +log")
                .doesNotContain("not checked");
        stack.awaitQuiet();
        assertThat(stack.boards().keys("")).noneMatch(key -> key.contains("doctor"));
        assertThat(stack.results().keys("")).noneMatch(key -> key.contains("doctor"));
    }

    /** The template refuses a wrong bus, so this plants one by hand. One run of the command finds both faults. */
    @Test
    void doctorNamesAWrongBusAndADisabledKey() {
        LambdaClient lambda = stack.client(LambdaClient.builder());
        KmsClient kms = stack.client(KmsClient.builder());
        String function = stack.variable("ANALYZE_FUNCTION");
        Map<String, String> settings = lambda.getFunctionConfiguration(get -> get.functionName(function))
                .environment()
                .variables();
        Map<String, String> wrong = new HashMap<>(settings);
        wrong.put("EVENT_BUS", "mistyped");
        Program doctor;
        try {
            configure(lambda, wrong);
            String version =
                    lambda.publishVersion(call -> call.functionName(function)).version();
            await().atMost(Duration.ofMinutes(2))
                    .until(() -> lambda.getFunctionConfiguration(
                                            get -> get.functionName(function).qualifier(version))
                                    .state()
                            == State.ACTIVE);
            lambda.updateAlias(call -> call.functionName(function).name("live").functionVersion(version));
            kms.disableKey(call -> call.keyId(Stack.KEY));
            doctor = stack.gridmate("doctor", "--stack=gridmate");
        } finally {
            kms.enableKey(call -> call.keyId(Stack.KEY));
            lambda.updateAlias(call -> call.functionName(function).name("live").functionVersion("1"));
            configure(lambda, settings);
            stack.awaitQuiet();
            // The role rightly forbids that bus, which would be held against it after this class.
            stack.proxy().forget(call -> call.announces() && call.text().contains("mistyped"));
        }

        assertThat(doctor.expectStatus(1).out())
                .containsPattern("broken +bus +'mistyped' does not exist")
                .containsPattern("broken +key +.*Disabled");
    }

    private void configure(LambdaClient lambda, Map<String, String> settings) {
        String function = stack.variable("ANALYZE_FUNCTION");
        lambda.updateFunctionConfiguration(
                call -> call.functionName(function).environment(environment -> environment.variables(settings)));
        await().atMost(Duration.ofMinutes(1))
                .until(() -> lambda.getFunctionConfiguration(get -> get.functionName(function))
                        .lastUpdateStatusAsString()
                        .equals("Successful"));
    }
}
