package io.gridmate.pipeline.job;

import io.gridmate.pipeline.internal.results.OutputLayout;
import io.gridmate.pipeline.internal.results.Pruner;
import io.gridmate.pipeline.internal.results.Pruner.Verdict;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.UploadStream;
import io.gridmate.pipeline.store.Listing;
import io.gridmate.pipeline.store.S3Store;
import io.gridmate.pipeline.upload.UploadPipeline;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The last part of the Summarize step: removes the results whose source is gone, and saves lists of them. */
final class JobPruning {
    private static final int THREADS = 16;

    /** Even with the longest keys, so many fit in a payload. */
    private static final int NAMED = 25;

    private final JobContext job;
    private final List<Object> named = new ArrayList<>();
    private long pruned;
    private long inDoubt;

    JobPruning(JobContext job) {
        this.job = job;
    }

    /**
     * Goes on from what the last call returned, which is what pruning adds to the execution's output. If the deadline came
     * first, that also has the key {@code after} which to go on.
     */
    Json advance(Json progress) throws IOException {
        pruned = progress.get("pruned").numberOr(0);
        inDoubt = progress.get("keptInDoubt").numberOr(0);
        named.addAll(pruned == 0 ? List.of() : progress.get("firstPruned").items());
        S3Address ofUploads = job.uploads().layout().resultsUnder(job.input().prefix());
        S3Store results = job.output()
                .map(output -> output.folder(OutputLayout.RESULTS))
                .orElse(new S3Store(job.s3(), ofUploads));
        try (UploadStream list = job.create(JobContext.PRUNED + pruned + ".jsonl")) {
            Listing rest = results.listAfter(progress.get("after").textOr(""));
            Pruner pruner = new Pruner(rule(results), THREADS, job.deadline());
            Optional<String> last = pruner.run(rest, (result, verdict) -> note(result.location(), verdict, list));
            list.commitUnlessEmpty();
            Json totals = Json.object("pruned", pruned)
                    .with("keptInDoubt", inDoubt)
                    .with("dryRun", job.request().dryRun())
                    .with("after", last);
            return pruned == 0
                    ? totals
                    : totals.with("firstPruned", named).with("prunedList", job.locate(JobContext.PRUNED));
        }
    }

    private void note(String result, Verdict verdict, OutputStream list) throws IOException {
        if (verdict == Verdict.IN_DOUBT) {
            inDoubt++;
            return;
        }
        list.write(Json.object("result", result).line());
        if (++pruned <= NAMED) {
            named.add(result);
        }
    }

    private Pruner.Rule rule(S3Store results) throws IOException {
        boolean dryRun = job.request().dryRun();
        if (job.output().isPresent()) {
            return dryRun ? Pruner.listing(job.provenance()) : Pruner.deleting(results, job.provenance());
        }
        UploadPipeline uploads = job.uploads();
        return key -> {
            S3Address source = job.input().prefix().plus(key);
            return (dryRun ? uploads.isOrphan(source) : uploads.prune(source)) ? Verdict.PRUNE : Verdict.KEEP;
        };
    }
}
