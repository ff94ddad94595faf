package io.gridmate.formats;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Strategy;
import io.gridmate.formats.internal.options.OptionValues;
import io.gridmate.formats.internal.read.BoardFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Turns board files into records. The command line and the Lambda functions all go through this class, which is why
 * they write the same bytes. It is safe for many threads.
 *
 * <p>Files are streamed, one board at a time. Bad content never throws: it gives a rejection in the board's place, and
 * the other boards go on. An IOException always comes from one of the caller's streams, which are left open.
 */
public final class Analyzer {
    private final Options options;
    private final Optional<Cell> start;

    public Analyzer(Options options) {
        this.options = options;
        this.start = options.value(Option.START).map(OptionValues::toCell);
    }

    /** Writes what {@code gridmate analyze FILE} prints: a record for each board of the file. */
    public Counts analyze(Path file, OutputStream records) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return analyze(String.valueOf(file.getFileName()), in, records);
        }
    }

    /** Likewise for a file's content. The source is the name by which the records refer to the file. */
    public Counts analyze(String source, InputStream in, OutputStream records) throws IOException {
        AtomicReference<Counts> counts = new AtomicReference<>(Counts.NONE);
        read(source, in, reading -> {
            Result result = solve(reading);
            RecordWriter.write(result, records);
            counts.accumulateAndGet(Counts.of(result.summary()), Counts::plus);
        });
        return Objects.requireNonNull(counts.get());
    }

    /** Gives the sink the file's boards in order, unsolved. There is always at least one, if only a rejection. */
    public void read(String source, InputStream in, Reading.Sink sink) throws IOException {
        BoardFile.read(source, in, options, sink);
    }

    /** Solves a board on the calling thread. */
    public Result solve(Reading reading) {
        return solve(reading, Runnable::run, 1);
    }

    /** The same result, with help on a very large board, as in {@link Hunter#solve(Board, Executor, int)}. */
    public Result solve(Reading reading, Executor helpers, int threads) {
        return reading.match(
                hunter -> openOnStart(hunter, Hunter.solve(hunter.board(), helpers, threads)),
                coins -> new Result.Coins(coins.origin(), coins.warnings(), coins.row()),
                rejected -> new Result.Rejected(rejected.origin(), rejected.problem()));
    }

    private Result openOnStart(Reading.Hunter reading, Strategy strategy) {
        Optional<Strategy> chosen = start.isEmpty() ? Optional.of(strategy) : strategy.startingAt(start.get());
        if (chosen.isEmpty()) {
            return new Result.Rejected(reading.origin(), losingStart(strategy, start.orElseThrow()));
        }
        return new Result.Hunter(reading.origin(), reading.warnings(), chosen.get());
    }

    private static Problem losingStart(Strategy strategy, Cell start) {
        Board board = strategy.board();
        String cause = !board.contains(start) ? "is off the board" : board.isFree(start) ? "loses" : "is a trap";
        String advice = strategy.start().map(cell -> cell + " wins").orElse("no start wins here: play second");
        return ErrorCode.LOSING_START.problem("the start " + start + " " + cause + "; " + advice);
    }
}
