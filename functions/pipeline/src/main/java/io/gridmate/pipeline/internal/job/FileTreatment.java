package io.gridmate.pipeline.internal.job;

import io.gridmate.formats.Counts;
import io.gridmate.pipeline.internal.analysis.Crew;
import io.gridmate.pipeline.internal.bulk.FileRun;
import io.gridmate.pipeline.internal.bulk.FileWork;
import io.gridmate.pipeline.internal.bulk.Memo;
import io.gridmate.pipeline.internal.bulk.Totals;
import io.gridmate.pipeline.internal.bulk.Watcher;
import io.gridmate.pipeline.internal.s3.S3Address;
import io.gridmate.pipeline.internal.store.Listing;
import io.gridmate.pipeline.internal.store.S3Store;
import io.gridmate.pipeline.internal.store.SourceFile;
import io.gridmate.pipeline.internal.upload.Outcome;
import io.gridmate.pipeline.internal.upload.UploadPipeline;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** What a job's goal does to files. Summary rows and failures come out in the files' order, on the calling thread. */
interface FileTreatment {
    Totals apply(List<SourceFile> files, OutputStream rows, Watcher watcher) throws IOException;

    /** A treatment of one file that leaves no rows. */
    interface Single {
        Totals apply(SourceFile file) throws IOException;
    }

    static FileTreatment of(Setting job, UploadPipeline uploads, Crew crew, Path scratch) {
        JobRequest.Goal goal = job.request().goal();
        if (goal instanceof JobRequest.Analyze analyze) {
            FileWork work = fileWork(job, analyze.output(), scratch);
            return (files, rows, watcher) ->
                    new FileRun(work, crew, Memo.NONE, watcher).run(List.of(() -> Listing.of(files)), rows);
        } else if (goal instanceof JobRequest.DryRun dryRun) {
            FileWork work = fileWork(job, dryRun.output(), scratch);
            return oneByOne(
                    job, file -> work.currentStamp(file).isEmpty() ? analyzed(Counts.NONE) : unchanged(Counts.NONE));
        }
        return oneByOne(job, file -> reconcile(job, uploads, file));
    }

    private static FileWork fileWork(Setting job, S3Address output, Path scratch) {
        return new FileWork(
                job.request().options(),
                new S3Store(job.s3(), output),
                job.request().redo(),
                scratch);
    }

    private static FileTreatment oneByOne(Setting job, Single single) {
        return (files, rows, watcher) -> {
            Totals totals = Totals.NONE;
            for (SourceFile file : files) {
                try {
                    job.deadline().check();
                    totals = totals.plus(single.apply(file));
                } catch (IOException fault) {
                    watcher.failed(file, fault);
                }
            }
            return totals;
        };
    }

    private static Totals reconcile(Setting job, UploadPipeline uploads, SourceFile file) throws IOException {
        Outcome outcome = uploads.process(
                job.input().prefix().plus(file.key()), job.request().redo(), job.deadline());
        if (outcome instanceof Outcome.Stored stored) {
            Counts boards = stored.receipt().tally();
            return stored.status() == Outcome.Status.ANALYZED ? analyzed(boards) : unchanged(boards);
        } else if (outcome instanceof Outcome.NoResult none && !none.status().isSettled()) {
            throw new IOException(none.reason());
        }
        return Totals.NONE;
    }

    private static Totals analyzed(Counts boards) {
        return new Totals(boards, 1, 0, 0);
    }

    private static Totals unchanged(Counts boards) {
        return new Totals(boards, 0, 1, 0);
    }
}
