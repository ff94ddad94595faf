package io.gridmate.pipeline.job;

import io.gridmate.formats.Counts;
import io.gridmate.formats.SummaryCsv;
import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.UploadStream;
import io.gridmate.pipeline.s3.WriteCondition;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.upload.FailureNotes;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The Summarize step: streams the shards' rows into {@code summary.csv}, adds up their reports, and gives the verdict. */
final class Summarizer {
    private static final String DRAFT = "gridmate-draft";

    private static final int CAUSE_CHARACTERS = 500;

    private final JobContext job;
    private JobPosition next = JobPosition.START;
    private JobAccount sum = JobAccount.NONE;

    Summarizer(JobContext job) {
        this.job = job;
    }

    Json run(Json state) throws IOException {
        next = JobPosition.in(state);
        sum = state.has("sum") ? state.get("sum").as(JobAccount.class) : JobAccount.NONE;
        int shards = state.get("shards").smallNumber();
        String draft = state.get("draft").textOr(UUID.randomUUID().toString());
        Optional<S3Address> summary = job.request().summary();
        try {
            if (summary.isPresent() && !state.has("pruning") && !isComplete(summary.get(), draft)) {
                continueSummary(summary.get(), draft, shards);
            } else {
                gather(shards, OutputStream.nullOutputStream());
            }
        } catch (WorkFault fault) {
            if (fault.kind() != WorkFault.Kind.CONFLICT || !state.has("sum")) {
                throw fault;
            }
            // The upload has expired or was aborted.
            return JobPosition.START.into(state.without("sum").without("draft"));
        }
        Json saved = next.into(state.with("sum", Json.of(sum)).with("draft", draft));
        if (next.shard() < shards) {
            return saved;
        } else if (!job.request().prune()) {
            return verdict(state, Json.object());
        }
        JobPruning pruning = state.has("pruning") ? state.get("pruning").as(JobPruning.class) : JobPruning.START;
        pruning = pruning.advance(job);
        return pruning.done() ? verdict(state, pruning.totals(job)) : saved.with("pruning", Json.of(pruning));
    }

    /** Whether an earlier try completed this very upload, and only its reply was lost. */
    private boolean isComplete(S3Address address, String draft) throws IOException {
        return job.s3()
                .head(address)
                .filter(info -> draft.equals(info.metadata().get(DRAFT)))
                .isPresent();
    }

    private void continueSummary(S3Address address, String draft, int shards) throws IOException {
        try (UploadStream summary =
                job.s3().create(address, "text/csv; charset=utf-8", Map.of(DRAFT, draft), WriteCondition.ALWAYS)) {
            if (next.equals(JobPosition.START)) {
                summary.write(SummaryCsv.header());
            } else {
                try (InputStream checkpoint = job.files().open("summary/" + next)) {
                    summary.resume(checkpoint);
                }
            }
            gather(shards, summary);
            if (next.shard() == shards) {
                summary.commit();
                return;
            }
            try (UploadStream checkpoint = job.files().create("summary/" + next)) {
                summary.suspend(checkpoint);
                checkpoint.commit();
            }
        }
    }

    /** Takes in at least one part of a shard, and more while there is time. */
    private void gather(int shards, OutputStream summary) throws IOException {
        while (next.shard() < shards) {
            Optional<ShardPart> finished = job.files().part(next);
            if (finished.isPresent()) {
                try (InputStream rows = job.files().open(finished.get().rows())) {
                    rows.transferTo(summary);
                }
            }
            ShardPart part = finished.isPresent() ? finished.get() : failRestOfShard();
            if (!part.failures().isEmpty()) {
                try (UploadStream list = job.files().create(JobFiles.FAILURES + next + ".jsonl")) {
                    for (ShardPart.Failure failure : part.failures()) {
                        list.write(Json.of(failure).line());
                    }
                    list.commit();
                }
            }
            sum = sum.plus(part);
            next = part.next();
            if (job.deadline().hasPassed()) {
                return;
            }
        }
    }

    private ShardPart failRestOfShard() throws IOException {
        List<SourceFile> files = job.files().shard(next.shard(), job.input());
        // The state machine saves the error of a task that has used up its retries.
        String reason = "its worker failed on every try"
                + job.files()
                        .load("errors/" + next.shard())
                        .map(Summarizer::inWords)
                        .orElse("; see the function's log");
        List<ShardPart.Failure> failures = files.subList(next.file(), files.size()).stream()
                .map(file -> new ShardPart.Failure(file.location(), reason))
                .toList();
        return new ShardPart(
                new JobPosition(next.shard() + 1, 0), "", new Totals(Counts.NONE, 0, 0, failures.size()), failures);
    }

    private static String inWords(Json caught) {
        String error = caught.get("Error").textOr("an unknown error");
        String cause = caught.get("Cause").textOr("").replaceAll("\\s+", " ");
        String advice = error.equals("Lambda.TooManyRequestsException")
                ? "; lower BulkConcurrency, or raise the account's Lambda quota"
                : "";
        return ": " + error + ": " + cause.substring(0, Math.min(cause.length(), CAUSE_CHARACTERS)) + advice;
    }

    private Json verdict(Json state, Json pruned) throws IOException {
        if (job.output().isEmpty() && !job.request().dryRun()) {
            new FailureNotes(job.s3(), job.uploads().layout()).deleteOutdated(job.deadline());
        }
        Totals totals = sum.totals();
        if (totals.failed() > 0) {
            return Job.failed(
                            Job.FILES_FAILED,
                            totals.failed() + " of " + totals.files()
                                    + " files failed. The rest are done, and starting the job"
                                    + " again does only what is missing. The full list is in "
                                    + job.files().locate(JobFiles.FAILURES)
                                    + "\n" + String.join("\n", sum.firstFailures()))
                    .with("totals", sum.counts());
        }
        Json output = sum.counts().with("summary", job.request().summary().map(S3Address::toString));
        if (state.get("passedOver").numberOr(0) > 0) {
            output = output.with("passedOver", state.get("passedOver"))
                    .with("passedOverList", job.files().locate(JobFiles.PASSED_OVER));
        }
        output = output.withAll(pruned);
        if (totals.files() == 0) {
            output = output.with(
                    "note", "there is no board file under " + job.input().prefix());
        } else if (job.request().dryRun()) {
            output = output.with("note", "a dry run: nothing was analyzed, written or removed");
        }
        return Json.object().with("step", "done").with("totals", output);
    }
}
