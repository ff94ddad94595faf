package io.gridmate.cli.internal.arguments;

import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.cli.internal.terminal.UsageException;
import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.formats.RecordReader;
import io.gridmate.formats.Result;
import io.gridmate.formats.StoredRecord;
import io.gridmate.formats.Warning;
import io.gridmate.pipeline.analysis.Remarks;
import io.gridmate.pipeline.analysis.StoredFileReader;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.tools.Refusal;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.function.IOSupplier;

/** A file that may hold boards, which get solved, or results, which get verified. */
public final class GameInput {
    /** Takes the file's games in order, with their places from 0. Nothing is solved or verified until it is asked for. */
    public interface Sink {
        void accept(long index, IOSupplier<Result> game) throws IOException;
    }

    private GameInput() {}

    /** The file's metadata may state options of its own. */
    public static void forEach(SourceFile file, Options options, Sink sink) throws IOException {
        read(file, options, () -> false, sink);
    }

    private static void read(SourceFile file, Options options, BooleanSupplier enough, Sink sink) throws IOException {
        try (SourceFile.Content content = file.open()) {
            BufferedInputStream in = new BufferedInputStream(content.bytes());
            if (RecordReader.startsWithRecord(in)) {
                refuseRules(file, options);
                RecordReader records = new RecordReader(in, PathArguments.label(file));
                Optional<StoredRecord> next = records.next();
                for (long index = 0; next.isPresent(); index++) {
                    StoredRecord stored = next.get();
                    sink.accept(index, () -> new Analyzer(options).revise(stored.toResult()));
                    next = enough.getAsBoolean() ? Optional.empty() : records.next();
                }
                return;
            }
            // The reader of boards goes on to the end of its stream, so the stream ends early.
            InputStream cut = new FilterInputStream(in) {
                @Override
                public int read(byte[] into, int offset, int length) throws IOException {
                    return enough.getAsBoolean() ? -1 : super.read(into, offset, length);
                }
            };
            new StoredFileReader(options)
                    .read(
                            file.key(),
                            content.metadata(),
                            cut,
                            (solver, reading) -> sink.accept(reading.origin().index(), () -> solver.solve(reading)));
        }
    }

    private static void refuseRules(SourceFile file, Options options) {
        for (Option rule : List.of(Option.STEPS, Option.TOKEN, Option.WALLS)) {
            if (options.stated().containsKey(rule)) {
                throw new UsageException(PathArguments.label(file)
                        + " holds records, which carry their own rules: leave out --" + rule.key());
            }
        }
    }

    /** The solved game at this place, read no further than need be. Throws Refusal if it is rejected or missing. */
    public static Result at(SourceFile file, long index, Options options) throws IOException {
        AtomicLong last = new AtomicLong(-1);
        List<Result> found = new ArrayList<>();
        read(file, options, () -> !found.isEmpty(), (place, entry) -> {
            last.set(place);
            if (place == index) {
                found.add(entry.get());
            }
        });
        if (found.isEmpty()) {
            throw new Refusal(
                    PathArguments.label(file) + ": there is no board " + index + "; the last is board " + last);
        } else if (found.get(0) instanceof Result.Rejected rejected) {
            throw new Refusal(PathArguments.label(file) + ": " + Remarks.describe(rejected.problem()));
        }
        return found.get(0);
    }

    /** Tells the user of the choices that the reader made for a solved game. */
    public static void reportWarnings(Result solved, Terminal terminal) {
        for (Warning warning : solved.summary().warnings()) {
            terminal.complain(solved.origin().source() + ", board "
                    + solved.origin().index() + ": warning: " + warning.message());
        }
    }
}
