package io.gridmate.cli.internal.arguments;

import io.gridmate.cli.internal.terminal.Refusal;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.cli.internal.terminal.UsageException;
import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.formats.RecordReader;
import io.gridmate.formats.Result;
import io.gridmate.formats.StoredRecord;
import io.gridmate.formats.Warning;
import io.gridmate.pipeline.analysis.FileAnalyzer;
import io.gridmate.pipeline.analysis.UnexpectedFault;
import io.gridmate.pipeline.store.SourceFile;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** A file that may hold boards, which get solved, or results, which get verified. */
public final class GameFile {
    /** One game of the file. Nothing is solved or verified until it is asked for. */
    public interface Entry {
        Result result() throws IOException;
    }

    /** Takes the file's games in order, with their places from 0. */
    public interface Sink {
        void accept(long index, Entry entry) throws IOException;
    }

    private GameFile() {}

    /** The file's metadata may state options of its own. */
    public static void forEach(SourceFile file, Options options, Sink sink) throws IOException {
        try (SourceFile.Content content = file.open()) {
            read(file, content, new FileAnalyzer(options, 1), sink);
        } catch (UnexpectedFault fault) {
            // What the sink throws, such as a Refusal, ends the command as it is.
            if (fault.getCause() instanceof RuntimeException thrown) {
                throw thrown;
            }
            throw fault;
        }
    }

    private static void read(SourceFile file, SourceFile.Content content, FileAnalyzer analyzer, Sink sink)
            throws IOException {
        BufferedInputStream in = new BufferedInputStream(content.bytes());
        if (RecordReader.startsWithRecord(in)) {
            refuseRules(file, analyzer.options());
            long index = 0;
            Analyzer reviser = new Analyzer(analyzer.options());
            RecordReader records = new RecordReader(in, PathArguments.label(file));
            for (Optional<StoredRecord> record = records.next(); record.isPresent(); record = records.next()) {
                StoredRecord stored = record.get();
                sink.accept(index++, () -> reviser.revise(stored.toResult()));
            }
        } else {
            analyzer.read(
                    file.key(),
                    content.metadata(),
                    in,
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
        AtomicLong passed = new AtomicLong();
        String label = PathArguments.label(file);
        try {
            forEach(file, options, (place, entry) -> {
                if (place == index) {
                    throw new Found(entry.result());
                }
                passed.incrementAndGet();
            });
        } catch (Found found) {
            if (found.result instanceof Result.Rejected rejected) {
                throw new Refusal(label + ": " + rejected.problem().message());
            }
            return found.result;
        }
        throw new Refusal(label + ": there is no board " + index + "; the last is board " + (passed.get() - 1));
    }

    /** Tells the user of the choices that the reader made for a solved game. */
    public static void reportWarnings(Result solved, Terminal terminal) {
        for (Warning warning : solved.summary().warnings()) {
            terminal.complain(solved.origin().source() + ", board "
                    + solved.origin().index() + ": warning: " + warning.message());
        }
    }

    /** A reader runs to the end of its file unless its sink throws. */
    private static final class Found extends IOException {
        private static final long serialVersionUID = 1;

        private final transient Result result;

        Found(Result result) {
            this.result = result;
        }
    }
}
