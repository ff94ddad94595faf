package io.gridmate.cli.internal.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.pipeline.fake.Call;
import io.gridmate.pipeline.fake.FakeAws;
import io.gridmate.pipeline.fake.Reply;
import io.gridmate.pipeline.json.Json;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JobCommandTest {
    private static final String MACHINE = "--state-machine=arn:aws:states:us-east-1:123456789012:stateMachine:bulk";
    private static final String EXECUTION = "arn:aws:states:us-east-1:123456789012:execution:bulk:night";
    private static final Json RUNNING = Json.object().with("name", "night").with("status", "RUNNING");

    private final FakeAws aws = new FakeAws();
    private final Queue<Json> descriptions = new ArrayDeque<>();
    private final Map<String, String> properties = Map.of(
            "aws.endpointUrl", aws.endpoint().toString(),
            "aws.region", "us-east-1",
            "aws.accessKeyId", "test",
            "aws.secretAccessKey", "test");

    @BeforeEach
    void playStepFunctions() {
        properties.forEach(System::setProperty);
        aws.answer("StartExecution", call -> Reply.ok("{\"executionArn\":\"" + EXECUTION + "\"}"));
        aws.answer("DescribeExecution", call -> Reply.ok(descriptions.remove().toString()));
        aws.answer("ListMapRuns", call -> Reply.ok("{\"mapRuns\":[{\"mapRunArn\":\"run\"}]}"));
        aws.answer("DescribeMapRun", call -> Reply.ok("{\"itemCounts\":{\"succeeded\":3,\"total\":1200}}"));
    }

    @AfterEach
    void stop() {
        properties.keySet().forEach(System::clearProperty);
        aws.close();
    }

    @Test
    void aNameThatHasSucceededIsRefusedInPlainWords() {
        aws.answer(
                "StartExecution",
                call -> new Reply(400, Map.of(), "{\"__type\":\"ExecutionAlreadyExists\"}".getBytes(UTF_8)));
        descriptions.addAll(List.of(RUNNING.with("status", "FAILED"), succeeded(0)));

        Run run = Run.gridmate("job", "start", "s3://a/", "--reconcile", "--name=night", MACHINE);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("the job night-2 exists (SUCCEEDED)", "another --name");
    }

    @Test
    void startSendsTheOptionsAndFollowsTheJobToItsTotals() {
        descriptions.addAll(List.of(RUNNING, succeeded(0)));
        String line = "job start s3://a/in/ -o s3://b/ --force --trap=x --include=*.txt --start=1,2 " + MACHINE;
        Run run = Run.on(Set.of(Terminal.Stream.ERR), "", (Object[]) line.split(" "));

        assertThat(sent("StartExecution").get("input").text()).isEqualTo("""
                {"trap":"x","include":["*.txt"],"start":"1,2","input":"s3://a/in/","output":"s3://b/","force":true}""");
        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("3 of 1,200 shards done", "5 first", "summary in s3://b/summary.csv");
        assertThat(Json.parse(run.out()).get("totals").get("first").number()).isEqualTo(5);
    }

    @Test
    void statusFindsAJobByNameAndExitsWithOneForARejectedBoard() {
        descriptions.add(succeeded(1));
        assertThat(Run.gridmate("job", "status", "night", MACHINE).status()).isEqualTo(1);
        assertThat(sent("DescribeExecution").get("executionArn").text()).isEqualTo(EXECUTION);
    }

    @Test
    void aNewExecutionThatIsNotYetKnownAndAnOutputThatIsNotYetThereAreAskedForAgain() {
        Queue<Reply> replies = new ArrayDeque<>(List.of(
                new Reply(400, Map.of(), "{\"__type\":\"ExecutionDoesNotExist\"}".getBytes(UTF_8)),
                Reply.ok(succeeded(0).without("output").toString()),
                Reply.ok(succeeded(0).toString())));
        aws.answer("DescribeExecution", call -> replies.remove());
        assertThat(Run.gridmate("job", "start", "s3://a/", "-o", "s3://b/", MACHINE)
                        .status())
                .isZero();
        assertThat(replies).isEmpty();
    }

    @Test
    void aReconcilingDryRunListsWhatItWouldPruneAndMayStateADefault() {
        Json totals = Json.parse(succeeded(0).get("output").text())
                .with("pruned", 1)
                .with("dryRun", true)
                .with("firstPruned", List.of("s3://r/k.strategy.jsonl"));
        descriptions.add(succeeded(0).with("output", totals.toString()));
        Run run =
                Run.gridmate("job", "start", "s3://a/", "--reconcile", "--prune", "--dry-run", "--game=auto", MACHINE);
        assertThat(sent("StartExecution").get("input").text()).contains("\"prune\":true", "\"dryRun\":true");
        assertThat(run.err()).contains("would prune s3://r/k.strategy.jsonl", "would prune 1 result");
    }

    @Test
    void noWaitReportsARunningJobOnce() {
        descriptions.add(RUNNING);
        Run run = Run.gridmate("job", "status", EXECUTION, "--no-wait");
        assertThat(run.status()).isZero();
        assertThat(Json.parse(run.out()).get("status").text()).isEqualTo("RUNNING");
    }

    @ParameterizedTest
    @CsvSource({"Gridmate.FilesFailed,3", "Gridmate.BadRequest,2"})
    void aFailedJobShowsItsCauseAsPlainText(String error, int status) {
        descriptions.add(RUNNING.with("status", "FAILED").with("error", error).with("cause", "s3://a/\033[2J"));
        Run run = Run.gridmate("job", "status", EXECUTION);
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err()).contains("s3://a/\\u001b[2J");
    }

    @ParameterizedTest
    @ValueSource(strings = {"folder -o s3://b/", "s3://a/", "s3://a/ --reconcile --strict", "s3://a/ -o out"})
    void aWrongRequestIsRefusedBeforeAnythingStarts(String arguments) {
        Run run = Run.gridmate((Object[]) ("job start " + MACHINE + " " + arguments).split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(aws.calls(call -> true)).isEmpty();
    }

    private Json sent(String operation) {
        return Json.parse(aws.calls(Call.to(operation)).get(0).body());
    }

    private static Json succeeded(int rejected) {
        String totals = """
                {"files":2,"unchanged":0,"boards":%s,"first":5,"second":0,"rejected":%s,"summary":"s3://b/summary.csv"}""";
        return RUNNING.with("status", "SUCCEEDED").with("output", totals.formatted(5 + rejected, rejected));
    }
}
