package io.gridmate.pipeline.job;

import io.gridmate.formats.Counts;
import io.gridmate.formats.SummaryCsv;
import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.job.ShardPart.Failure;
import io.gridmate.pipeline.job.ShardPart.Position;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.ObjectInfo;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.UploadStream;
import io.gridmate.pipeline.s3.WriteCondition;
import io.gridmate.pipeline.upload.AnalyzedFile;
import io.gridmate.pipeline.upload.FailureNotes;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;

/** The Summarize step: streams the shards' rows into {@code summary.csv}, adds up their reports, and gives the verdict. */
final class Summarizer {
    private static final String DRAFT = "gridmate-draft";

    private static final int CAUSE_CHARACTERS = 500;

    private final JobContext job;

    /** All the parts that have been taken in. */
    private ShardPart sum = ShardPart.NONE;

    Summarizer(JobContext job) {
        this.job = job;
    }

    Json run(Json state) throws IOException {
        sum = state.has("sum") ? state.get("sum").as(ShardPart.class) : ShardPart.NONE;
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
            return state.without("sum").without("draft"); // The upload has expired or was aborted.
        }
        Json saved = state.with("sum", Json.of(sum)).with("draft", draft);
        if (sum.next().shard() < shards) {
            return saved;
        }
        Json pruning = job.request().prune() ? new JobPruning(job).advance(state.get("pruning")) : Json.object();
        return pruning.has("after") ? saved.with("pruning", pruning) : verdict(state, pruning);
    }

    /** Whether an earlier try completed this very upload, and only its reply was lost. */
    private boolean isComplete(S3Address address, String draft) throws IOException {
        Optional<ObjectInfo> summary = job.s3().head(address);
        return summary.isPresent() && draft.equals(summary.get().metadata().get(DRAFT));
    }

    private void continueSummary(S3Address address, String draft, int shards) throws IOException {
        try (UploadStream summary =
                job.s3().create(address, "text/csv; charset=utf-8", Map.of(DRAFT, draft), WriteCondition.ALWAYS)) {
            if (sum.equals(ShardPart.NONE)) {
                summary.write(SummaryCsv.header());
            } else {
                try (InputStream checkpoint = job.open("summary/" + sum.next())) {
                    summary.resume(checkpoint);
                }
            }
            gather(shards, summary);
            if (sum.next().shard() == shards) {
                summary.commit();
                return;
            }
            try (UploadStream checkpoint = job.create("summary/" + sum.next())) {
                summary.suspend(checkpoint);
                checkpoint.commit();
            }
        }
    }

    /** Takes in at least one part of a shard, and more while there is time. */
    private void gather(int shards, OutputStream summary) throws IOException {
        while (sum.next().shard() < shards) {
            Optional<Json> report = job.load("reports/" + sum.next());
            ShardPart part = report.isPresent() ? report.get().as(ShardPart.class) : failRestOfShard(sum.next());
            if (report.isPresent()) {
                try (InputStream rows = job.open(part.rows())) {
                    rows.transferTo(summary);
                }
            }
            try (UploadStream list = job.create(JobContext.FAILURES + sum.next() + ".jsonl")) {
                for (Failure failure : part.failures()) {
                    list.write(Json.of(failure).line());
                }
                list.commitUnlessEmpty();
            }
            sum = sum.plus(part);
            if (job.deadline().hasPassed()) {
                return;
            }
        }
    }

    private ShardPart failRestOfShard(Position from) throws IOException {
        // The state machine saves the error of a task that has used up its retries.
        String cause =
                job.load("errors/" + from.shard()).map(Summarizer::inWords).orElse("; see the function's log");
        List<Failure> failures = job.shard(from.shard()).stream()
                .skip(from.file())
                .map(file -> new Failure(file.location(), "its worker failed on every try" + cause))
                .toList();
        Totals totals = new Totals(Counts.NONE, 0, 0, failures.size());
        return new ShardPart(new Position(from.shard() + 1, 0), "", totals, failures);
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
        JobRequest request = job.request();
        if (request.output().isEmpty() && !request.dryRun()) {
            new FailureNotes(job.s3(), job.uploads().layout()).deleteOutdated(job.deadline());
        }
        Totals totals = sum.totals();
        Json output = Json.object("files", totals.files())
                .with("analyzed", totals.analyzed())
                .with("unchanged", totals.unchanged())
                .with("failed", totals.failed())
                .withAll(AnalyzedFile.toJson(totals.boards()));
        if (totals.failed() > 0) {
            String cause = totals.failed() + " of " + totals.files()
                    + " files failed. The rest are done, and starting the job again does only what is missing."
                    + " The full list is in " + job.locate(JobContext.FAILURES) + "\n"
                    + sum.failures().stream().map(Failure::reason).collect(Collectors.joining("\n"));
            return Job.failed(Job.FILES_FAILED, cause).with("totals", output);
        }
        output = output.with("summary", request.summary().map(S3Address::toString));
        if (state.get("passedOver").numberOr(0) > 0) {
            output = output.with("passedOver", state.get("passedOver"))
                    .with("passedOverList", job.locate(JobContext.PASSED_OVER));
        }
        output = output.withAll(pruned);
        if (totals.files() == 0) {
            output = output.with(
                    "note", "there is no board file under " + request.input().asFolder());
        } else if (request.dryRun()) {
            output = output.with("note", "a dry run: nothing was analyzed, written or removed");
        }
        return Json.object("step", "done").with("totals", output);
    }
}
