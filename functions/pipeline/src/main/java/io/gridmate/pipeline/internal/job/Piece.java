package io.gridmate.pipeline.internal.job;

import io.gridmate.pipeline.internal.bulk.Totals;
import io.gridmate.pipeline.internal.bulk.Watcher;
import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.s3.S3Fault;
import io.gridmate.pipeline.internal.store.SourceFile;
import io.gridmate.pipeline.internal.upload.Deadline;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;

/** The files of a shard that one invocation gets through: it retries those that it can, and keeps the account. */
final class Piece {
    /** Each try has the SDK's own retries inside it. */
    private static final int TRIES = 4;

    private final FileTreatment treatment;
    private final OutputStream rows;
    private final Deadline deadline;
    private final List<Json> failures = new ArrayList<>();
    private Totals done = Totals.NONE;

    Piece(FileTreatment treatment, OutputStream rows, Deadline deadline) {
        this.treatment = treatment;
        this.rows = rows;
        this.deadline = deadline;
    }

    /** Throws {@link Deadline.Passed} when the time is up. For a single file, it then has left no trace. */
    void add(List<SourceFile> files) throws IOException {
        try {
            attempt(files, 1);
        } catch (UncheckedIOException fault) {
            throw fault.getCause();
        }
    }

    void giveUpOn(SourceFile file, Throwable fault) {
        String reason = fault instanceof NoSuchFileException
                ? "it was deleted while the job ran"
                : fault instanceof IOException ? String.valueOf(fault.getMessage()) : fault.toString();
        failures.add(Ledger.failure(file.location(), reason));
    }

    Json report() {
        return Json.object().with("ledger", ledger().toJson()).with("failures", failures);
    }

    Ledger ledger() {
        return Ledger.of(done, failures);
    }

    private void attempt(List<SourceFile> files, int tries) throws IOException {
        Totals totals = treatment.apply(files, rows, new Watcher() {
            @Override
            public void read(long bytes) throws IOException {
                deadline.check();
            }

            /** Failures come in order, between the rows of their neighbours, so this is the place to try again. */
            @Override
            public void failed(SourceFile file, IOException fault) {
                try {
                    deadline.check();
                    if (tries < TRIES && mayPass(fault)) {
                        attempt(List.of(file), tries + 1);
                    } else {
                        giveUpOn(file, fault);
                    }
                } catch (IOException fatal) {
                    throw new UncheckedIOException(fatal);
                }
            }
        });
        done = done.plus(totals);
    }

    private static boolean mayPass(IOException fault) {
        return !(fault instanceof S3Fault s3)
                || s3.kind() == S3Fault.Kind.PASSING
                || s3.kind() == S3Fault.Kind.CONFLICT;
    }
}
