package io.gridmate.pipeline.internal.job;

import io.gridmate.formats.SummaryCsv;
import io.gridmate.pipeline.internal.bulk.Layout;
import io.gridmate.pipeline.internal.bulk.Totals;
import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.s3.S3Address;
import io.gridmate.pipeline.internal.s3.S3Fault;
import io.gridmate.pipeline.internal.s3.UploadStream;
import io.gridmate.pipeline.internal.s3.WriteCondition;
import io.gridmate.pipeline.internal.store.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The Summarize step: streams the pieces' rows into {@code summary.csv}, adds up their reports, and gives the verdict. */
final class Summarizer {
    private static final String DRAFT = "gridmate-draft";

    private final Setting job;
    private final Workspace workspace;
    private Position next = Position.START;
    private Ledger ledger = Ledger.EMPTY;

    Summarizer(Setting job) {
        this.job = job;
        this.workspace = job.workspace();
    }

    Json run(Json state) throws IOException {
        next = Position.in(state);
        ledger = Ledger.of(state.get("ledger"));
        int shards = state.get("shards").smallNumber();
        String draft = state.get("draft")
                .optionalText()
                .orElseGet(() -> UUID.randomUUID().toString());
        Optional<S3Address> summary = job.request().goal() instanceof JobRequest.Analyze goal
                ? Optional.of(goal.output().plus(Layout.SUMMARY))
                : Optional.empty();
        try {
            if (summary.isPresent() && !isComplete(summary.get(), draft)) {
                continueSummary(summary.get(), draft, shards);
            } else {
                gather(shards, OutputStream.nullOutputStream());
            }
        } catch (S3Fault fault) {
            if (fault.kind() != S3Fault.Kind.CONFLICT || !state.has("ledger")) {
                throw fault;
            }
            // The upload has expired or was aborted.
            return Position.START.into(state.without("ledger").without("draft"));
        }
        return next.shard() < shards
                ? next.into(state.with("ledger", ledger.toJson()).with("draft", draft))
                : verdict(summary);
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
            if (next.equals(Position.START)) {
                summary.write(SummaryCsv.header());
            } else {
                try (InputStream checkpoint = workspace.open(workspace.summaryCheckpoint(next))) {
                    summary.resume(checkpoint);
                }
            }
            gather(shards, summary);
            if (next.shard() == shards) {
                summary.commit();
                return;
            }
            try (UploadStream checkpoint = workspace.create(workspace.summaryCheckpoint(next))) {
                summary.suspend(checkpoint);
                checkpoint.commit();
            }
        }
    }

    /** Takes in at least one piece, and more while there is time. */
    private void gather(int shards, OutputStream summary) throws IOException {
        while (next.shard() < shards) {
            Optional<Json> report = workspace.report(next);
            if (report.isPresent()) {
                takeIn(report.get(), summary);
            } else {
                writeOffRestOfShard();
            }
            if (job.deadline().hasPassed()) {
                return;
            }
        }
    }

    private void takeIn(Json report, OutputStream summary) throws IOException {
        try (InputStream rows =
                workspace.open(workspace.rows(next, report.get("rows").text()))) {
            rows.transferTo(summary);
        }
        if (!report.get("failures").items().isEmpty()) {
            workspace.saveFailures(next, report.get("failures").items());
        }
        ledger = ledger.plus(Ledger.of(report.get("ledger")));
        next = Position.in(report);
    }

    private void writeOffRestOfShard() throws IOException {
        List<SourceFile> files = workspace.shard(next.shard(), job.input());
        List<Json> failures = files.subList(next.file(), files.size()).stream()
                .map(file -> Ledger.failure(file.location(), "its worker failed on every try; see the function's log"))
                .toList();
        workspace.saveFailures(next, failures);
        ledger = ledger.plus(Ledger.of(Totals.NONE, failures));
        next = next.movedTo(files.size(), files.size());
    }

    private Json verdict(Optional<S3Address> summary) {
        Totals totals = ledger.totals();
        if (totals.failed() > 0) {
            return Job.failed(
                    Job.FILES_FAILED,
                    totals.failed() + " of " + totals.files() + " files failed. The rest are done, and the same job"
                            + " again does only what is missing. The full list is in " + workspace.failuresFolder()
                            + "\n" + String.join("\n", ledger.firstFailures()));
        }
        Json output = ledger.counts().with("summary", summary.map(S3Address::toString));
        if (totals.files() == 0) {
            output = output.with(
                    "note", "there is no board file under " + job.input().prefix());
        } else if (job.request().goal() instanceof JobRequest.DryRun) {
            output = output.with("note", "a dry run: nothing was analyzed or written");
        }
        return Json.object().with("step", "done").with("totals", output);
    }
}
