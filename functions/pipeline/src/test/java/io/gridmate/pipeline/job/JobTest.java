package io.gridmate.pipeline.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.pipeline.analysis.MetadataOptions;
import io.gridmate.pipeline.fake.Call;
import io.gridmate.pipeline.fake.Fault;
import io.gridmate.pipeline.fake.Reply;
import io.gridmate.pipeline.json.Json;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobTest extends JobFixture {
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
}
