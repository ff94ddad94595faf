package io.gridmate.pipeline.internal.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Strategy;
import io.gridmate.formats.internal.read.BoardFile;
import io.gridmate.formats.internal.read.ErrorCode;
import io.gridmate.formats.internal.read.ReadOptions;
import io.gridmate.formats.internal.read.Reading;
import io.gridmate.formats.internal.read.ReadingSink;
import io.gridmate.formats.internal.record.Origin;
import io.gridmate.formats.internal.record.Problem;
import io.gridmate.formats.internal.record.Result;
import io.gridmate.formats.internal.record.Warning;
import io.gridmate.pipeline.internal.store.Stamp;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Bytes in, records out. Every entry point goes through here, which is why they all write the same bytes. */
public final class Analyzer {
    private final AnalysisOptions options;
    private final Optional<Problem> refusal;

    public Analyzer(AnalysisOptions options) {
        this(options, Optional.empty());
    }

    private Analyzer(AnalysisOptions options, Optional<Problem> refusal) {
        this.options = options;
        this.refusal = refusal;
    }

    /**
     * The analyzer for a file with this metadata, whose {@code free} and {@code trap} (percent-encoded) replace the
     * options' symbols. Wrong ones make the file's result a single rejection.
     */
    public Analyzer forMetadata(Map<String, String> metadata) {
        if (!metadata.containsKey("free") && !metadata.containsKey("trap")) {
            return this;
        }
        try {
            ReadOptions stated = options.reading().withSymbols(decode(metadata, "free"), decode(metadata, "trap"));
            return new Analyzer(new AnalysisOptions(stated, options.start()));
        } catch (IllegalArgumentException fault) {
            String cause = "the object's metadata: " + fault.getMessage();
            return new Analyzer(options, Optional.of(ErrorCode.BAD_OPTION.problem(cause)));
        }
    }

    private static Optional<String> decode(Map<String, String> metadata, String name) {
        String encoded = metadata.get(name);
        if (encoded == null) {
            return Optional.empty();
        }
        // S3 hands raw non-ASCII text back as a MIME word, "=?UTF-8?B?...?=", which would pass for symbols.
        if (encoded.matches("(?:[ -$&-~]|%\\p{XDigit}{2})*+") && !encoded.startsWith("=?")) {
            String decoded = URLDecoder.decode(encoded.replace("+", "%2B"), UTF_8);
            if (decoded.indexOf(0xFFFD) < 0) {
                return Optional.of(decoded);
            }
        }
        throw new IllegalArgumentException(name + " must be percent-encoded UTF-8, not '" + encoded + "'");
    }

    /** Equal for two analyzers only if they write the same records for the same file. */
    public String fingerprint() {
        return refusal.isEmpty()
                ? options.fingerprint()
                : Stamp.of(Release.VERSION, refusal.get().message()).hex();
    }

    /** Writes the records of one file, on the calling thread. Closes neither stream. */
    public Tally analyze(String source, InputStream in, OutputStream out) throws IOException {
        try (Crew crew = Crew.alone(options.reading().limits());
                Conveyor conveyor = new Conveyor(crew, Printer.RECORDS, out, outline -> {})) {
            conveyor.feed(this, source, in);
            return conveyor.finish();
        }
    }

    /** Gives the sink the file's boards, unsolved. */
    public void read(InputStream in, ReadingSink sink) throws IOException {
        if (refusal.isPresent()) {
            sink.accept(new Reading.Unreadable(Optional.empty(), refusal.get()));
        } else {
            BoardFile.read(in, options.reading(), sink);
        }
    }

    public Result solve(String source, long index, Reading reading) {
        return solve(source, index, reading, Hunter::solve);
    }

    Result solve(String source, long index, Reading reading, Function<Board, Strategy> solver) {
        Origin origin = new Origin(source, index, reading.name());
        if (reading instanceof Reading.Grid grid) {
            return withChosenStart(origin, grid.warnings(), solver.apply(grid.board()));
        }
        if (reading instanceof Reading.Coins coins) {
            return new Result.Coins(origin, coins.warnings(), coins.row());
        }
        return new Result.Rejected(origin, ((Reading.Unreadable) reading).problem());
    }

    private Result withChosenStart(Origin origin, List<Warning> warnings, Strategy strategy) {
        if (options.start().isEmpty()) {
            return new Result.Hunt(origin, warnings, strategy);
        }
        Cell start = options.start().get();
        return strategy.startingAt(start)
                .<Result>map(shifted -> new Result.Hunt(origin, warnings, shifted))
                .orElseGet(
                        () -> new Result.Rejected(origin, ErrorCode.LOSING_START.problem(whyLosing(strategy, start))));
    }

    private static String whyLosing(Strategy strategy, Cell start) {
        String cause = !strategy.board().contains(start)
                ? "is off the board"
                : strategy.board().isFree(start) ? "loses" : "is a trap";
        String advice = strategy.start().map(cell -> cell + " wins").orElse("no start wins here: play second");
        return "the start " + start + " " + cause + "; " + advice;
    }
}
