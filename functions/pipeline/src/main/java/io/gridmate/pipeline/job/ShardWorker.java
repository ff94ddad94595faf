package io.gridmate.pipeline.job;

import io.gridmate.formats.Counts;
import io.gridmate.pipeline.analysis.FileAnalyzer;
import io.gridmate.pipeline.analysis.RunListener;
import io.gridmate.pipeline.analysis.SolverPool;
import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.internal.results.FileSummary;
import io.gridmate.pipeline.internal.results.OutputResults;
import io.gridmate.pipeline.internal.results.ParallelFiles;
import io.gridmate.pipeline.job.ShardPart.Position;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.UploadStream;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.Listing;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.upload.KeyOutcome;
import io.gridmate.pipeline.upload.KeyRequest;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * The step that the map runs for each shard. It first takes all the files together. If they outgrow one invocation's
 * time or space, it goes through them singly instead, across invocations, so that the one to blame fails alone.
 */
final class ShardWorker implements RunListener {
    /** Few, because fifty workers with more would pass S3's 3,500 writes a second to one prefix. */
    private static final int FILES_AT_ONCE = 5;

    /** Each try has the SDK's own retries inside it. */
    private static final int TRIES = 4;

    private final JobContext job;
    private final JobRequest request;
    private final FileAnalyzer analyzer;
    private final Path scratch;

    private @Nullable OutputResults results;
    private final List<ShardPart.Failure> failures = new ArrayList<>();
    private Totals totals = Totals.NONE;
    private boolean outOfMemory;

    ShardWorker(JobContext job) throws IOException {
        this.job = job;
        this.request = job.request();
        int threads = (int) Math.min(request.threads(), Runtime.getRuntime().availableProcessors());
        SolverPool solvers = new SolverPool(threads, request.options().limits());
        this.analyzer =
                new FileAnalyzer(request.options(), job.uploads().layout().metadata(), solvers, job.deadline());
        this.scratch = Files.createTempDirectory("gridmate-shard");
    }

    Json run(Json state, Consumer<Totals> progress) throws IOException {
        Position from = new Position(
                state.get("shard").smallNumber(), (int) state.get("file").numberOr(0));
        // A retry may get further than a try whose reply was lost, so each has rows of its own.
        String rowsName = "rows/" + from + "-" + UUID.randomUUID() + ".csv";
        try (UploadStream rows = job.create(rowsName)) {
            List<SourceFile> files = job.shard(from.shard());
            if (job.output().isPresent()) {
                results = new OutputResults(analyzer, job.output().get(), job.provenance(), request.redo(), scratch);
            }
            boolean singly = state.get("singly").flag() || files.size() == 1;
            if (!singly && (take(files, rows).isPresent() || outOfMemory)) {
                return state.with("singly", true); // The results that were finished stay.
            }
            int done = singly ? takeSingly(files, from.file(), rows) : files.size();
            Position next = done < files.size() ? new Position(from.shard(), done) : new Position(from.shard() + 1, 0);
            rows.commit();
            job.save("reports/" + from, new ShardPart(next, rowsName, totals, failures));
            progress.accept(totals);
            return done < files.size() ? state.with("file", done) : Json.object("step", "shard-done");
        } finally {
            // A sandbox keeps its disk between invocations. A file that cannot be deleted is no reason to fail.
            FileUtils.deleteQuietly(scratch.toFile());
        }
    }

    /** Takes at least one file, and returns the number of the first that is left. */
    private int takeSingly(List<SourceFile> files, int first, OutputStream rows) throws IOException {
        int next = first;
        do {
            Optional<IOException> shortage = take(List.of(files.get(next)), rows);
            if (shortage.isPresent()) {
                if (next > first) {
                    return next; // It has not had an invocation to itself yet.
                }
                failed(files.get(next).location(), shortage.get());
                totals = totals.plus(Totals.ONE_FAILED);
            }
            next++;
        } while (next < files.size() && !job.deadline().hasPassed());
        return next;
    }

    /** Returns the fault, if the files did not fit in the invocation's time or disk. */
    private Optional<IOException> take(List<SourceFile> files, OutputStream rows) throws IOException {
        int transfers = Math.max(1, FILES_AT_ONCE - analyzer.solvers().threads());
        ParallelFiles.Work work = (input, file, cached) -> retrying(input, file);
        ParallelFiles run = new ParallelFiles(work, analyzer, transfers, Optional.empty(), this);
        try {
            totals = totals.plus(run.run(List.of(Input.in(job.input(), () -> Listing.of(files))), rows));
            return Optional.empty();
        } catch (WorkFault shortage) {
            if (shortage.kind() != WorkFault.Kind.OUTPUT) {
                shortage.throwUnless(WorkFault.Kind.OUT_OF_TIME);
            }
            return Optional.of(shortage);
        }
    }

    private FileSummary retrying(Input input, SourceFile file) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                return workOn(input, file);
            } catch (WorkFault fault) {
                job.deadline().check();
                if (tries == TRIES || !fault.isPassing()) {
                    throw fault;
                }
            }
        }
    }

    private FileSummary workOn(Input input, SourceFile file) throws IOException {
        if (results == null) {
            return new FileSummary(reconcile(job.input().prefix().plus(file.key())));
        } else if (request.dryRun()) {
            boolean current = results.isCurrent(input, file);
            return new FileSummary(current ? Totals.oneUnchanged(Counts.NONE) : Totals.oneAnalyzed(Counts.NONE));
        }
        return results.update(input, file, Optional.empty(), this);
    }

    private Totals reconcile(S3Address source) throws IOException {

        KeyOutcome outcome = request.dryRun()
                ? job.uploads().preview(source, request.redo())
                : job.uploads().process(new KeyRequest(source, 0, request.redo()), job.deadline());
        Counts boards = outcome.counts().orElse(Counts.NONE);
        return switch (outcome.status()) {
            case ANALYZED -> Totals.oneAnalyzed(boards);
            case UNCHANGED -> Totals.oneUnchanged(boards);
            case PASSED_OVER, MISSING -> Totals.NONE;
            case REFUSED, FAILED, POSTPONED, HANDED_BACK -> throw new IOException(outcome.reason());
        };
    }

    @Override
    public void failed(String location, IOException fault) {
        outOfMemory |= WorkFault.Kind.OUT_OF_MEMORY.describes(fault);
        String reason = fault instanceof NoSuchFileException
                ? "it was deleted while the job ran"
                : String.valueOf(fault.getMessage());
        failures.add(new ShardPart.Failure(location, reason));
    }
}
