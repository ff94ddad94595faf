package io.gridmate.pipeline.internal.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.formats.Options;
import io.gridmate.pipeline.fake.Call;
import io.gridmate.pipeline.fake.FakeAws;
import io.gridmate.pipeline.fake.Fault;
import io.gridmate.pipeline.fake.Reply;
import io.gridmate.pipeline.internal.analysis.FileAnalyzer;
import io.gridmate.pipeline.internal.analysis.Redo;
import io.gridmate.pipeline.internal.input.InputNames;
import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.options.JsonOptions;
import io.gridmate.pipeline.internal.options.MetadataOptions;
import io.gridmate.pipeline.internal.output.StoreRun;
import io.gridmate.pipeline.internal.s3.S3Address;
import io.gridmate.pipeline.internal.store.S3Store;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class JobTest {
    private static final Json REQUEST =
            Json.object().with("input", "s3://boards/in/").with("output", "s3://out");
    private static final List<String> KEYS = List.of("a b+c", "bad", "d/1", "d/2", "d/3", "e", "é", "盤");

    @AutoClose
    private final FakeAws aws = new FakeAws();

    private final JobDriver machine = new JobDriver(aws, new Job.ShardSize(3, 100));

    @BeforeEach
    void uploadBoards() {
        aws.s3().listInPagesOf(4);
        aws.s3().listWithEmptyPages();
        for (String key : KEYS) {
            aws.s3().put("boards", "in/" + key, key.equals("bad") ? "..\n...\n" : ".".repeat(key.length()) + "\n");
        }
        List.of("in/d/", "in/.DS_Store", "in/old.strategy.jsonl", "elsewhere")
                .forEach(key -> aws.s3().put("boards", key, ""));
    }

    @Test
    void aJobLeavesWhatAnalyzeWouldAndASecondDoesNothingAgain() throws IOException {
        assertThat(machine.run(REQUEST).get("totals")).hasToString("""
                {"files":8,"analyzed":8,"unchanged":0,"failed":0,"boards":8,"first":7,"second":0,"rejected":1,\
                "summary":"s3://out/summary.csv","passedOver":1,"passedOverList":"s3://results/_buckets/_jobs/job-0/passed-over/"}""");
        assertSameAsAnalyze(REQUEST);
        assertThat(aws.s3().text("results", "_buckets/_jobs/job-0/passed-over/0.jsonl"))
                .contains("in/old.strategy.jsonl");
        assertThat(count("unchanged", REQUEST)).isEqualTo(8);
        assertThat(count("analyzed", REQUEST.with("force", true))).isEqualTo(8);
        assertSameAsAnalyze(REQUEST);
    }

    @Test
    void aJobReadsOnlyTheMetadataThatHasTheStacksPrefix() throws IOException {
        aws.s3()
                .put(
                        "boards",
                        "in/e",
                        new byte[] {'.', '.', '.'},
                        Map.of("x-amz-meta-token", "secret", "x-amz-meta-gm-start", "0,2"));

        new JobDriver(aws, Job.ShardSize.USUAL, new MetadataOptions("gm-")).run(REQUEST);

        assertThat(aws.s3().text("out", "results/e.strategy.jsonl")).contains("\"start\":{\"row\":0,\"col\":2}");
    }

    @Test
    void theOptionsOfAnalyzeApply() throws IOException {
        Json request =
                REQUEST.with("exclude", List.of("d/*")).with("start", "0,1").with("threads", 1);
        assertThat(count("files", request)).isEqualTo(5);
        assertThat(aws.s3().text("out", "results/e.strategy.jsonl")).contains("losing-start");
        assertSameAsAnalyze(request);
    }

    @Test
    void shardsAreCutByBytesAsWellAsByFiles() throws IOException {
        aws.s3().put("boards", "in/d/2", ".".repeat(200));
        machine.run(REQUEST);
        assertThat(aws.s3().text("results", "_buckets/_jobs/job-0/shards/1.json"))
                .isEqualTo("{\"files\":[{\"key\":\"d/2\",\"size\":200}]}\n");
        assertThat(machine.timesRun("shard")).isEqualTo(4);
    }

    @Test
    void stepsThatRunShortOfTimeAndLoseTheirRepliesLeaveTheSameFiles() throws IOException {
        uploadPackWhoseRowsFillAPart();
        machine.time = state -> state.get("step").is("shard") ? JobDriver.AMPLE : Duration.ZERO;
        machine.runsPerStep = 2;
        assertThat(count("boards", REQUEST)).isEqualTo(5_508);
        assertThat(machine.timesRun("plan")).isGreaterThan(KEYS.size());
        assertThat(machine.timesRun("summarize")).isGreaterThan(KEYS.size());
        assertThat(machine.payloads).allMatch(payload -> payload.bytes().length < 500);
        assertThat(aws.calls(Call.to("CompleteMultipartUpload", "summary.csv"))).isNotEmpty();
        assertSameAsAnalyze(REQUEST);
    }

    @Test
    void aSummaryWhoseUploadHasExpiredIsStartedAgain() throws IOException {
        uploadPackWhoseRowsFillAPart();
        machine.time = state -> state.get("step").is("summarize") ? Duration.ZERO : JobDriver.AMPLE;
        aws.before(Call.to("CompleteMultipartUpload", "summary.csv"), aws.s3()::expireUploads);
        assertThat(count("boards", REQUEST)).isEqualTo(5_508);
        assertThat(aws.calls(Call.to("CompleteMultipartUpload", "summary.csv"))).hasSize(2);
        assertSameAsAnalyze(REQUEST);
    }

    @Test
    void aFileThatNoInvocationCanFinishFailsAlone() throws IOException {
        // The time is up whenever the first file of the second shard is tried.
        machine.time = state -> state.get("step").is("shard")
                        && state.get("shard").number() == 1
                        && (!state.has("singly") || state.get("file").numberOr(0) == 0)
                ? Duration.ZERO
                : JobDriver.AMPLE;
        assertThat(machine.run(REQUEST).get("cause").text())
                .contains("1 of 8 files failed", "s3://boards/in/d/2: the invocation ran out of time");
        assertThat(aws.s3().text("out", "summary.csv").lines()).hasSize(1 + 7);
    }

    @Test
    void passingFaultsAreRetriedInPlace() throws IOException {
        aws.fail(Call.to("GetObject", "in/d/2"), Fault.CUT_BODY, 2);
        aws.fail(Call.to("PutObject", "results/bad.strategy.jsonl"), Fault.SLOW_DOWN, 5);
        assertThat(count("analyzed", REQUEST)).isEqualTo(8);
        assertSameAsAnalyze(REQUEST);
    }

    @Test
    void lastingFaultsFailTheJobByNameAfterTheRestAndARerunDoesOnlyThose() throws IOException {
        aws.fail(Call.to("GetObject", "in/a b+c"), Fault.ARCHIVED);
        aws.fail(Call.to("GetObject", "in/d/2"), Fault.FORBIDDEN);
        aws.fail(Call.to("GetObject", "in/é"), Fault.SLOW_DOWN);
        Json end = machine.run(REQUEST);
        assertThat(end.get("error").text()).isEqualTo(Job.FILES_FAILED);
        assertThat(end.get("cause").text())
                .contains("3 of 8", "in/a b+c: HTTP 403 InvalidObjectState", "in/d/2: HTTP 403", "in/é: HTTP 503");
        assertThat(aws.s3().text("results", "_buckets/_jobs/job-0/failures/2-0.jsonl"))
                .contains("s3://boards/in/é");

        aws.heal();
        assertThat(count("analyzed", REQUEST)).isEqualTo(3);
        assertSameAsAnalyze(REQUEST);
    }

    @Test
    void theFilesOfAShardWhoseWorkerNeverFinishesAreNamed() throws IOException {
        aws.fail(Call.to("PutObject", "_buckets/_jobs/job-0/reports/2-0.json"), Fault.SLOW_DOWN);
        assertThat(machine.run(REQUEST).get("cause").text()).contains("2 of 8", "in/é: its worker", "in/盤: its worker");
    }

    @Test
    void aShardThatWasThrottledToTheEndKeepsTheCauseAndSaysWhatToRaise() throws IOException {
        aws.fail(Call.to("PutObject", "_buckets/_jobs/job-0/reports/2-0.json"), Fault.SLOW_DOWN);
        aws.s3()
                .put(
                        "results",
                        "_buckets/_jobs/job-0/errors/2.json",
                        "{\"Error\":\"Lambda.TooManyRequestsException\",\"Cause\":\"Rate\\nExceeded.\"}");
        assertThat(machine.run(REQUEST).get("cause").text())
                .contains("Lambda.TooManyRequestsException: Rate Exceeded.", "BulkConcurrency");
    }

    @Test
    void aBugInOneFileFailsThatFileAndNotItsShard() throws IOException {
        aws.answer(
                "GetObject",
                call -> call.key().equals("in/d/2")
                        ? Reply.ok("no ETag")
                        : aws.s3().answer(call));
        assertThat(machine.run(REQUEST).get("cause").text()).contains("1 of 8 files failed", "in/d/2: internal error");
    }

    @Test
    void aSecondJobIntoTheSameOutputIsRefusedUntilTheFirstEnds() throws IOException {
        Json other = REQUEST.with("start", "0,0");
        List<Json> ends = new CopyOnWriteArrayList<>();
        aws.before(
                Call.to("PutObject", "results/e.strategy.jsonl"),
                () -> ends.add(Uncheck.get(() -> machine.run(other))));

        machine.run(REQUEST);

        assertThat(ends.get(0).get("error").text()).isEqualTo(Job.OUTPUT_IN_USE);
        assertSameAsAnalyze(REQUEST);
        assertThat(count("analyzed", other)).isEqualTo(8);
    }

    @Test
    void aJobThatLostItsOutputToAnotherWritesNothingMore() throws IOException {
        machine.time = state -> {
            if (state.get("shard").numberOr(0) == 1) {
                aws.s3().put("out", ".gridmate/lease", "{\"holder\":\"later\",\"until\":\"1970-01-01T00:00:00Z\"}");
            }
            return JobDriver.AMPLE;
        };

        assertThat(machine.run(REQUEST).get("error").text()).isEqualTo(Job.OUTPUT_IN_USE);
        assertThat(visibleKeys("out")).hasSize(3).doesNotContain("summary.csv");
    }

    @Test
    void aUsersSummaryStopsTheJobBeforeItWritesAnything() throws IOException {
        aws.s3().put("out", "summary.csv", "mine");

        assertThat(machine.run(REQUEST).get("error").text()).isEqualTo(Job.BAD_REQUEST);
        assertThat(aws.s3().keys("out")).containsExactly("summary.csv");
    }

    @Test
    void theResultsOfAnotherPrefixAreNeitherReplacedNorPruned() throws IOException {
        machine.run(REQUEST);
        Map<String, String> before = digests("out");
        before.remove("summary.csv");
        aws.s3().put("boards", "two/e", "..\n");

        Json end = machine.run(REQUEST.with("input", "s3://boards/two/").with("prune", true));

        assertThat(end.get("cause").text()).contains("s3://boards/in/e, which still exists");
        assertThat(digests("out")).containsAllEntriesOf(before);
    }

    @Test
    void pruningRemovesTheResultsOfDeletedFilesButNotOfExcludedOnes() throws IOException {
        machine.run(REQUEST);
        aws.s3().delete("boards", "in/é");
        Json request = REQUEST.with("prune", true).with("exclude", "d/*");

        Json listed = machine.run(request.with("dryRun", true)).get("totals");
        assertThat(listed.get("firstPruned")).hasToString("[\"s3://out/results/é.strategy.jsonl\"]");
        assertThat(visibleKeys("out")).hasSize(1 + 8);

        assertThat(count("pruned", request)).isEqualTo(1);
        assertThat(visibleKeys("out")).hasSize(1 + 7).doesNotContain("results/é.strategy.jsonl");
        assertThat(aws.s3().text("results", "_buckets/_jobs/job-2/pruned/0.jsonl"))
                .isEqualTo("{\"result\":\"s3://out/results/é.strategy.jsonl\"}\n");
    }

    @Test
    void pruningGoesOnAcrossInvocations() throws IOException {
        IntStream.range(0, 300).forEach(number -> aws.s3().put("boards", "in/gone/" + number, "."));
        new JobDriver(aws, Job.ShardSize.USUAL).run(REQUEST);
        IntStream.range(0, 300).forEach(number -> aws.s3().delete("boards", "in/gone/" + number));
        machine.time = state -> state.get("step").is("summarize") ? Duration.ZERO : JobDriver.AMPLE;
        assertThat(count("pruned", REQUEST.with("prune", true))).isEqualTo(300);
        assertThat(aws.s3().keys("results"))
                .filteredOn(key -> key.contains("/pruned/"))
                .hasSize(2);
        assertSameAsAnalyze(REQUEST);
    }

    @Test
    void reconcilingPrunesOnlyTheResultsOfThisBucketsUploads() throws IOException {
        Json reconcile = Json.object().with("input", "s3://boards").with("reconcile", true);
        aws.s3().put("boards", "excluded.skip", ".\n");
        aws.s3().put("other", "k", ".\n");
        assertThat(count("analyzed", reconcile.with("dryRun", true))).isEqualTo(9);
        assertThat(machine.announced).isEmpty();
        machine.run(reconcile);
        machine.run(reconcile.with("input", "s3://other"));
        machine.run(REQUEST.with("output", "s3://results/report"));
        aws.s3().delete("boards", "in/e");
        List<String> before = resultKeys();

        Json listed =
                machine.run(reconcile.with("prune", true).with("dryRun", true)).get("totals");
        assertThat(listed.get("unchanged").number()).isEqualTo(8);
        assertThat(listed.get("firstPruned")).hasToString("[\"s3://results/in/e.strategy.jsonl\"]");
        assertThat(resultKeys()).isEqualTo(before);

        assertThat(count("pruned", reconcile.with("prune", true))).isEqualTo(1);
        assertThat(resultKeys()).hasSize(before.size() - 1).doesNotContain("in/e.strategy.jsonl");
    }

    @Test
    void aKeyThatIsUploadedAgainWhileItsResultIsPrunedKeepsAResult() throws IOException {
        Json reconcile = Json.object().with("input", "s3://boards/in/d/").with("reconcile", true);
        machine.run(reconcile);
        aws.s3().delete("boards", "in/d/1");
        aws.before(Call.to("DeleteObject"), () -> aws.s3().put("boards", "in/d/1", "...\n"));
        assertThat(count("pruned", reconcile.with("prune", true))).isZero();
        assertThat(resultKeys()).contains("in/d/1.strategy.jsonl");
    }

    private List<String> resultKeys() {
        return aws.s3().keys("results").stream()
                .filter(key -> key.endsWith(".strategy.jsonl"))
                .toList();
    }

    @Test
    void anEmptyPrefixSucceedsAndSaysSo() throws IOException {
        Json totals = machine.run(REQUEST.with("input", "s3://boards/none")).get("totals");
        assertThat(totals.get("note").text()).isEqualTo("there is no board file under s3://boards/none/");
        assertThat(aws.s3().text("out", "summary.csv").lines()).hasSize(1);
    }

    @Test
    void aJobNeverReadsItsOwnOutput() throws IOException {
        Json request = REQUEST.with("output", "s3://boards/in/");
        machine.run(request);
        assertThat(count("files", request)).isEqualTo(8);
    }

    @Test
    void aDryRunCountsAndWritesNoOutput() throws IOException {
        assertThat(count("analyzed", REQUEST.with("dryRun", true))).isEqualTo(8);
        assertThat(aws.s3().keys("out")).isEmpty();
    }

    @Test
    void reconcilingGivesEachKeyTheResultAndEventOfAnUpload() throws IOException {
        Json request = Json.object().with("input", "s3://boards/in/d/").with("reconcile", true);
        assertThat(count("analyzed", request)).isEqualTo(3);
        assertThat(aws.s3().text("results", "in/d/1.strategy.jsonl")).contains("\"source\":\"in/d/1\"");
        assertThat(machine.announced).hasSize(3);
        assertThat(count("unchanged", request)).isEqualTo(3);
    }

    @Test
    void aForbiddenOutputStopsTheJobBeforeAnyWork() throws IOException {
        aws.fail(call -> call.bucket().equals("out"), Fault.FORBIDDEN);
        assertThat(machine.run(REQUEST).get("cause").text()).contains("s3://out/summary.csv", "OutputBuckets");
        assertThat(machine.timesRun("shard")).isZero();
    }

    @ParameterizedTest
    @CsvSource({"input,/a/folder,s3://", "input,s3://boards/in/e,one object", "trapp,x,trapp", "game,go,hunter"})
    void aWrongRequestFailsWithItsReason(String field, String value, String reason) throws IOException {
        Json end = machine.run(REQUEST.with(field, value));
        assertThat(end.get("error").text()).isEqualTo(Job.BAD_REQUEST);
        assertThat(end.get("cause").text()).contains(reason);
    }

    private void uploadPackWhoseRowsFillAPart() {
        String board = "{\"name\":\"" + "n".repeat(1000) + "\",\"grid\":[\".\"]}\n";
        aws.s3().put("boards", "in/f.jsonl", board.repeat(5_500));
    }

    private long count(String name, Json request) throws IOException {
        Json end = machine.run(request);
        assertThat(end.get("step").text()).as(end.toString()).isEqualTo("done");
        return end.get("totals").get(name).number();
    }

    private void assertSameAsAnalyze(Json request) throws IOException {
        Options options = JsonOptions.read(request);
        InputNames names = new InputNames(options);
        S3Store input = new S3Store(aws.objects(), S3Address.parse("s3://boards/in/"));
        new StoreRun(
                        new FileAnalyzer(options, 1),
                        new S3Store(aws.objects(), S3Address.parse("s3://local")),
                        Redo.ALL,
                        address -> input)
                .run(List.of(() -> input.list().filter(file -> names.test(file.key()))), 0, (file, fault) -> {});
        assertThat(digests("out")).isEqualTo(digests("local"));
    }

    private List<String> visibleKeys(String bucket) {
        return aws.s3().keys(bucket).stream()
                .filter(key -> !key.startsWith(".gridmate/"))
                .toList();
    }

    private Map<String, String> digests(String bucket) {
        return visibleKeys(bucket).stream()
                .collect(Collectors.toMap(Function.identity(), key -> aws.s3().etag(bucket, key)));
    }
}
