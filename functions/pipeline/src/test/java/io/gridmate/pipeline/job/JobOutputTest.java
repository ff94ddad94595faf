package io.gridmate.pipeline.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.pipeline.fake.Call;
import io.gridmate.pipeline.json.Json;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;

/** What a job may replace or delete. */
class JobOutputTest extends JobFixture {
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
    void aJobAndAnUploadNeverReplaceEachOthersResults() throws IOException {
        Json reconcile = Json.object().with("input", "s3://boards/results/").with("reconcile", true);
        aws.s3().put("boards", "results/e", "....\n");
        machine.run(reconcile);

        assertThat(machine.run(REQUEST.with("output", "s3://results"))
                        .get("cause")
                        .text())
                .contains("1 of 8", "in/e: not analyzed");
        aws.s3().put("boards", "results/bad", "....\n");
        assertThat(machine.run(reconcile).get("cause").text()).contains("1 of 2", "belongs to a job's output");

        assertThat(aws.s3().text("results", "results/e.strategy.jsonl")).contains("\"source\":\"results/e\"");
        assertThat(aws.s3().text("results", "results/bad.strategy.jsonl")).contains("\"source\":\"bad\"");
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
}
