package io.gridmate.formats;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Explanation;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Strategy;
import io.gridmate.formats.internal.options.OptionValues;
import io.gridmate.formats.internal.read.BoardFile;
import io.gridmate.formats.internal.read.cells.ReadOptions;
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
    private final ReadOptions readOptions;
    private final Optional<Cell> statedStart;

    public Analyzer(Options options) {
        this.options = options;
        this.readOptions = ReadOptions.of(options);
        this.statedStart = options.value(Option.START).map(OptionValues::toCell);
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
        BoardFile.read(source, in, readOptions, sink);
    }

    /** Solves a board on the calling thread. */
    public Result solve(Reading reading) {
        return solve(reading, Runnable::run, 1);
    }

    /** The same result, with help on a very large board, as in {@link Hunter#solve(Board, Executor, int)}. */
    public Result solve(Reading reading, Executor helpers, int threads) {
        return reading.match(
                hunter -> solveHunter(hunter, helpers, threads),
                coins -> new Result.Coins(coins.origin(), coins.warnings(), coins.row()),
                rejected -> new Result.Rejected(rejected.origin(), rejected.problem()));
    }

    /**
     * What {@link #solve} would give for a board that is solved already, such as a stored one. It keeps the matching
     * and applies {@code start}. The result has an explanation only if {@code explain} is on, whatever it had before.
     */
    public Result revise(Result solved) {
        return solved.match(hunter -> applyOptions(hunter, statedStart), coins -> coins, rejected -> rejected);
    }

    /** The most bytes of heap that {@link #solve} takes for a board, its result included. */
    public long heapToSolve(Reading reading) {
        return reading.match(hunter -> heapToSolve(hunter.board()), Reading::cells, Reading::cells);
    }

    private long heapToSolve(Board board) {
        return Hunter.heapNeeded(board)
                + (options.isOn(Option.EXPLAIN) ? Explanation.heapNeeded(board.rows(), board.cols()) : 0);
    }

    private Result solveHunter(Reading.Hunter reading, Executor helpers, int threads) {
        if (isTooLargeToExplain(reading.board())) {
            return tooLargeToExplain(reading.origin(), reading.board());
        }
        Strategy strategy = Hunter.solve(reading.board(), helpers, threads);
        return applyOptions(
                new Result.Hunter(reading.origin(), reading.warnings(), strategy),
                reading.start().or(() -> statedStart));
    }

    private Result applyOptions(Result.Hunter solved, Optional<Cell> start) {
        Strategy strategy = solved.strategy();
        Optional<Strategy> chosen = start.isEmpty() ? Optional.of(strategy) : strategy.startingAt(start.get());
        if (chosen.isEmpty()) {
            return new Result.Rejected(solved.origin(), losingStart(strategy, start.orElseThrow()));
        }
        if (isTooLargeToExplain(strategy.board())) {
            return tooLargeToExplain(solved.origin(), strategy.board());
        }
        Optional<Explanation> explanation =
                options.isOn(Option.EXPLAIN) ? Optional.of(Explanation.of(chosen.get())) : Optional.empty();
        return new Result.Hunter(solved.origin(), solved.warnings(), chosen.get(), explanation);
    }

    /** The reader has refused any board that is too large to solve. */
    private boolean isTooLargeToExplain(Board board) {
        return options.isOn(Option.EXPLAIN)
                && heapToSolve(board) > options.limits().boardHeap();
    }

    private Result tooLargeToExplain(Origin origin, Board board) {
        return new Result.Rejected(
                origin,
                ErrorCode.HEAP_LIMIT.problem("explaining a board of " + board.rows() + " by " + board.cols()
                        + " is past the limit of " + (options.limits().boardHeap() >> 20)
                        + " MiB of heap for one board; raise -Xmx in JAVA_OPTS, or the function's memory"));
    }

    private static Problem losingStart(Strategy strategy, Cell start) {
        String advice = strategy.start().map(cell -> cell + " wins").orElse("no start wins here: play second");
        return ErrorCode.LOSING_START.problem(
                "the start " + start + " " + whyNot(strategy.board(), start) + "; " + advice);
    }

    private static String whyNot(Board board, Cell start) {
        if (!board.contains(start)) {
            return "is off the board";
        }
        if (!board.isFree(start)) {
            return board.token().equals(Optional.of(start)) ? "is the token's own cell" : "is a trap";
        }
        boolean legal = board.token()
                .map(token -> board.neighbours(token).contains(start))
                .orElse(true);
        return legal ? "loses" : "is not one step from the token";
    }
}
