package io.gridmate.pipeline.internal.job;

import io.gridmate.pipeline.internal.analysis.Crew;
import io.gridmate.pipeline.internal.bulk.Totals;
import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.s3.UploadStream;
import io.gridmate.pipeline.internal.store.DiskFault;
import io.gridmate.pipeline.internal.store.SourceFile;
import io.gridmate.pipeline.internal.upload.Deadline;
import io.gridmate.pipeline.internal.upload.UploadPipeline;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * The step that the map runs for each shard. It first takes all the files together. If they outgrow one invocation's
 * time or space, it goes through them singly instead, across invocations, so that the one to blame fails alone.
 */
record ShardWorker(Setting job, UploadPipeline uploads, Consumer<Totals> progress) {
    /** Few, because fifty workers with more would pass S3's 3,500 writes a second to one prefix. */
    private static final int FILES_AT_ONCE = 5;

    private static final Json SHARD_DONE = Json.object().with("step", "shard-done");

    Json run(Json state) throws IOException {
        Position from = Position.in(state);
        List<SourceFile> files = job.workspace().shard(from.shard(), job.input());
        // A retry may get further than a try whose reply was lost, so each has rows of its own.
        String rowsName = UUID.randomUUID().toString();
        Path scratch = Files.createTempDirectory("gridmate-shard");
        try (Crew crew = crew();
                UploadStream rows = job.workspace().create(job.workspace().rows(from, rowsName))) {
            Piece piece = new Piece(FileTreatment.of(job, uploads, crew, scratch), rows, job.deadline());
            boolean singly = state.get("singly").flag() || files.size() == 1;
            if (!singly && !takeTogether(files, piece)) {
                return state.with("singly", true);
            }
            int firstLeft = singly ? takeSingly(files, from.file(), piece) : files.size();
            Position next = from.movedTo(firstLeft, files.size());
            rows.commit();
            job.workspace().saveReport(from, next.into(piece.report().with("rows", rowsName)));
            progress.accept(piece.ledger().totals());
            return next.shard() == from.shard() ? next.into(state) : SHARD_DONE;
        } finally {
            discard(scratch.toFile());
        }
    }

    private Crew crew() {
        JobRequest request = job.request();
        int threads = (int) Math.min(request.threads(), Runtime.getRuntime().availableProcessors());
        return new Crew(
                threads, Math.max(FILES_AT_ONCE, threads + 1), request.options().limits());
    }

    /** Returns whether they fitted. Results that were finished stay either way. */
    private static boolean takeTogether(List<SourceFile> files, Piece piece) throws IOException {
        try {
            piece.add(files);
            return true;
        } catch (Deadline.Passed | DiskFault | OutOfMemoryError tooMuch) {
            return false;
        }
    }

    /** Takes at least one file, and returns the number of the first that is left. */
    private int takeSingly(List<SourceFile> files, int first, Piece piece) throws IOException {
        int next = first;
        do {
            try {
                piece.add(List.of(files.get(next)));
            } catch (Deadline.Passed | DiskFault | OutOfMemoryError tooMuch) {
                if (next > first) {
                    return next; // It has not had an invocation to itself yet.
                }
                piece.giveUpOn(files.get(next), tooMuch);
            }
            next++;
        } while (next < files.size() && !job.deadline().hasPassed());
        return next;
    }

    /** A sandbox keeps its disk between invocations. What a straggling thread holds on to is no reason to fail. */
    private static void discard(File folder) {
        for (File file : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
            file.delete();
        }
        folder.delete();
    }
}
