package io.gridmate.acceptance;

import static io.gridmate.acceptance.Boards.SUFFIX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridmate.acceptance.proxy.Call;
import io.gridmate.acceptance.rig.Deployed;
import io.gridmate.acceptance.rig.Json;
import io.gridmate.acceptance.rig.Program;
import io.gridmate.acceptance.rig.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.sfn.SfnClient;
import software.amazon.awssdk.services.sfn.model.DescribeStateMachineResponse;

/** One job gives the same files on a local disk, from the command line on S3, and on Step Functions. */
@Order(1)
@ExtendWith(Deployed.class)
class BulkJobIT {
    private static final int OBJECTS = Integer.getInteger("objects", 60);
    private static final int SOME_REJECTED = 1;
    private static final int SERVICE_FAULT = 3;
    private static final String INPUT = "bulk in+/";

    private static Map<String, String> expected;
    private static int boards;

    private final Stack stack;

    BulkJobIT(Stack stack) {
        this.stack = stack;
    }

    @BeforeAll
    static void storeBoardsAndAnalyzeThemLocally(Stack stack, @TempDir Path scratch) throws IOException {
        Random random = new Random(6);
        Map<String, String> files = new TreeMap<>();
        // Heavy but quick to solve, so that even a job of few files has several shards.
        String heavy = "[" + " ".repeat(17 << 20) + "\"...\"]";
        files.putAll(Map.of("a/heavy.json", heavy, "heavy.json", heavy));
        boards = files.size();
        for (int number = files.size(); number < OBJECTS; number++) {
            List<String> grids = switch (number % 25) {
                case 3 -> List.of(Boards.RAGGED);
                case 7 -> List.of("");
                case 11 -> List.of(Boards.random(random), Boards.random(random), Boards.random(random));
                default -> List.of(Boards.random(random));
            };
            String folder = List.of("", "a/", "a b/", "a-é/", "a/+%/", "棋/").get(number % 6);
            files.put(folder + number + ".txt", String.join("\n", grids));
            boards += grids.size();
        }
        stack.source().putAll(INPUT, files);
        expected = Boards.analyzedLocally(stack, files, scratch);

        assertThat(expected).hasSize(OBJECTS + 1);
        assertThat(expected.get("summary.csv").lines()).hasSize(1 + boards);
    }

    @Test
    void theCommandLineReadsAndWritesS3() {
        stack.gridmate(
                        "analyze",
                        stack.source().uri(INPUT),
                        "-o",
                        stack.output().uri("cli/"))
                .expectStatus(SOME_REJECTED);

        assertEqualsTheLocalRun("cli/");
    }

    @Test
    void aJobLeavesWhatAnalyzeWouldAndItsStatusCanBeAskedLater() {
        Program job = startJob(INPUT, "job/").expectStatus(SOME_REJECTED);

        assertEqualsTheLocalRun("job/");
        JsonNode report = Json.parse(job.out());
        assertThat(report.at("/totals/files").asInt()).isEqualTo(OBJECTS);
        assertThat(report.at("/totals/boards").asInt()).isEqualTo(boards);
        Program status = stack.gridmate("job", "status", report.get("job").asText(), "--stack", "gridmate");
        assertThat(status.expectStatus(SOME_REJECTED).out()).isEqualTo(job.out());
    }

    @Test
    void soDoesAJobWhoseWorkersAreKilledOnTheWay() {
        AtomicInteger results = new AtomicInteger();
        Set<String> killed = ConcurrentHashMap.newKeySet();
        stack.proxy().use(exchange -> {
            Call call = exchange.call();
            if (call.writesObject()
                    && momentOf(call, results).filter(killed::add).isPresent()) {
                stack.kill(call.worker());
            } else {
                exchange.pass();
            }
        });

        startJob(INPUT, "killed/").expectStatus(SOME_REJECTED);

        assertThat(killed).contains("plan", "summary").hasSize(4);
        assertEqualsTheLocalRun("killed/");
    }

    @Test
    void aJobRidesOutThrottlingAndEmptyListingPages() {
        stack.source().putAll("throttled/", Map.of("a.txt", "...\n", "b.txt", "..\n"));
        LambdaClient lambda = stack.client(LambdaClient.builder());
        SfnClient machines = stack.client(SfnClient.builder());
        String function = stack.resource("BulkFunction");
        stack.proxy().use(EmptyPages::beforeEveryPageOfObjects);
        lambda.putFunctionConcurrency(put -> put.functionName(function).reservedConcurrentExecutions(0));
        String job;
        try {
            job = Json.parse(startJob("throttled/", "throttled/", "--no-wait").out())
                    .get("arn")
                    .asText();
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> machines.getExecutionHistory(get -> get.executionArn(job)).events().stream()
                            .anyMatch(event -> event.taskFailedEventDetails() != null
                                    && event.taskFailedEventDetails()
                                            .error()
                                            .equals("Lambda.TooManyRequestsException")));
        } finally {
            lambda.deleteFunctionConcurrency(delete -> delete.functionName(function));
        }

        stack.gridmate("job", "status", job).expectStatus(0);
        assertThat(stack.output().getAll("throttled/results/")).containsOnlyKeys("a.txt" + SUFFIX, "b.txt" + SUFFIX);
    }

    /** On a copy of the state machine that does not retry, since the real one takes a minute to give up. */
    @Test
    void aShardThatGivesUpPassesItsErrorToTheJobsVerdict() {
        stack.source().put("doomed/a.txt", "...\n");
        SfnClient machines = stack.client(SfnClient.builder());
        DescribeStateMachineResponse real =
                machines.describeStateMachine(call -> call.stateMachineArn(stack.variable("BULK_STATE_MACHINE_ARN")));
        String impatient = machines.createStateMachine(create -> create.name("impatient")
                        .roleArn(real.roleArn())
                        .definition(real.definition().replaceAll("\"MaxAttempts\": ?\\d+", "\"MaxAttempts\": 0")))
                .stateMachineArn();
        stack.proxy().use(exchange -> {
            if (exchange.call().key().equals("doomed/a.txt")) {
                stack.kill(exchange.call().worker());
            } else {
                exchange.pass();
            }
        });

        Program job = startJob("doomed/", "doomed/", "--state-machine=" + impatient);

        assertThat(job.expectStatus(SERVICE_FAULT).err()).contains("doomed/a.txt", "Runtime exited");
    }

    @Test
    void aForbiddenObjectFailsTheJobByNameAndTheNextRunDoesOnlyThat() {
        stack.source().putAll("locked/", Map.of("a.txt", "...\n", "secret.txt", "..\n", "z.txt", ".\n"));
        stack.proxy().use(exchange -> {
            if (exchange.call().key().equals("locked/secret.txt")) {
                exchange.answer(403, "<Error><Code>AccessDenied</Code></Error>");
            } else {
                exchange.pass();
            }
        });
        Program failed = startJob("locked/", "again/").expectStatus(SERVICE_FAULT);
        assertThat(failed.out() + failed.err()).contains("secret.txt");
        assertThat(stack.output().getAll("again/results/")).containsOnlyKeys("a.txt" + SUFFIX, "z.txt" + SUFFIX);

        stack.proxy().heal();
        int earlierCalls = stack.proxy().answered().size();
        startJob("locked/", "again/").expectStatus(0);

        assertThat(stack.proxy().answered().stream().skip(earlierCalls).map(answered -> answered.call()))
                .filteredOn(call -> call.writesObject() && call.key().endsWith(SUFFIX))
                .extracting(Call::key)
                .containsExactly("again/results/secret.txt" + SUFFIX);
    }

    @Test
    void anEmptyPrefixIsAClearResult() {
        Program job = startJob("nothing-here/", "empty/").expectStatus(0);

        assertThat(Json.parse(job.out()).at("/totals/files").asInt(-1)).isZero();
        assertThat(job.err())
                .contains("no board file under " + stack.source().uri("nothing-here/"))
                .containsOnlyOnce("no board file");
    }

    @Test
    void reconcilingMakesTheResultsThatNoNotificationAskedFor() {
        stack.source().put("forgotten/board.txt", "...\n");

        stack.gridmate("job", "start", stack.source().uri("forgotten/"), "--reconcile")
                .expectStatus(0);

        assertThat(stack.results().getAll("_buckets/" + stack.source().name() + "/forgotten/"))
                .containsOnlyKeys("board.txt" + SUFFIX);
    }

    @Test
    void pruningRemovesTheResultOfADeletedUploadAndNoOther() {
        stack.boards().putAll("pruned/", Map.of("gone.txt", "...\n", "kept.txt", "..\n"));
        stack.awaitQuiet();
        stack.boards().delete("pruned/gone.txt");

        stack.gridmate("job", "start", stack.boards().uri("pruned/"), "--reconcile", "--prune")
                .expectStatus(0);

        assertThat(stack.results().keys("pruned/")).containsExactly("pruned/kept.txt" + SUFFIX);
    }

    /** Names the writes to die at: the first of the plan, two results on the way, and the summary. */
    private static Optional<String> momentOf(Call write, AtomicInteger results) {
        if (write.key().endsWith(SUFFIX)) {
            int number = results.incrementAndGet();
            return number == OBJECTS / 3 || number == OBJECTS * 2 / 3
                    ? Optional.of("result " + number)
                    : Optional.empty();
        }
        return Optional.of(write.key().endsWith("/summary.csv") ? "summary" : "plan");
    }

    private Program startJob(String input, String output, String... flags) {
        Stream<String> command = Stream.of(
                "job", "start", stack.source().uri(input), "-o", stack.output().uri(output));
        return stack.gridmate(Stream.concat(command, Stream.of(flags)).toArray());
    }

    private void assertEqualsTheLocalRun(String prefix) {
        Map<String, String> actual = Boards.withoutBookkeeping(stack.output().getAll(prefix));
        assertThat(actual.keySet()).isEqualTo(expected.keySet());
        expected.forEach(
                (path, content) -> assertThat(actual.get(path)).as(path).isEqualTo(content));
    }
}
