package io.gridmate.pipeline.job;

import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.internal.results.OutputLayout;
import io.gridmate.pipeline.internal.results.Provenance;
import io.gridmate.pipeline.internal.results.Pruner;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.UploadStream;
import io.gridmate.pipeline.store.S3Store;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/**
 * How far a job has got with removing the results whose source is gone. It is the last part of the Summarize step.
 *
 * @param after the last key that was looked at
 * @param first the first few results that were pruned, for the execution's output
 * @param inDoubt how many were kept because their source is not known or cannot be looked at
 */
record JobPruning(String after, boolean done, long count, List<String> first, long inDoubt) {
    static final JobPruning START = new JobPruning("", false, 0, List.of(), 0);

    private static final int THREADS = 16;

    /** Even with the longest keys, so many fit in a payload. */
    private static final int NAMED = 25;

    /** Goes on until the deadline, and saves a list of what it pruned. */
    JobPruning advance(JobContext job) throws IOException {
        JobRequest request = job.request();
        S3Store results = new S3Store(
                job.s3(),
                request.output()
                        .map(output -> output.plus(OutputLayout.RESULTS))
                        .orElseGet(() ->
                                job.uploads().layout().resultsUnder(job.input().prefix())));
        List<String> named = new ArrayList<>(first);
        AtomicLong pruned = new AtomicLong(count);
        AtomicLong doubts = new AtomicLong(inDoubt);
        try (UploadStream list = job.files().create(JobFiles.PRUNED + count + ".jsonl")) {
            Optional<String> last = new Pruner(rule(job, results), THREADS, job.deadline())
                    .run(results.listAfter(after), (result, verdict) -> {
                        if (verdict == Pruner.Verdict.IN_DOUBT) {
                            doubts.incrementAndGet();
                            return;
                        }
                        list.write(
                                Json.object().with("result", result.location()).line());
                        if (pruned.incrementAndGet() <= NAMED) {
                            named.add(result.location());
                        }
                    });
            if (pruned.get() > count) {
                list.commit();
            }
            return new JobPruning(last.orElse(""), last.isEmpty(), pruned.get(), named, doubts.get());
        }
    }

    private static Pruner.Rule rule(JobContext job, S3Store results) throws IOException {
        boolean dryRun = job.request().dryRun();
        if (job.output().isPresent()) {
            Provenance provenance = job.provenance(job.output().get());
            return dryRun ? Pruner.listing(provenance) : Pruner.deleting(results, provenance);
        }
        return key -> {
            S3Address source = job.input().prefix().plus(key);
            boolean gone =
                    dryRun ? job.uploads().isOrphan(source) : job.uploads().prune(source, Deadline.never());
            return gone ? Pruner.Verdict.PRUNE : Pruner.Verdict.KEEP;
        };
    }

    /** What this adds to the execution's output. */
    Json totals(JobContext job) {
        Json totals = Json.object()
                .with("pruned", count)
                .with("keptInDoubt", inDoubt)
                .with("dryRun", job.request().dryRun());
        return count == 0
                ? totals
                : totals.with("firstPruned", first)
                        .with("prunedList", job.files().locate(JobFiles.PRUNED));
    }
}
