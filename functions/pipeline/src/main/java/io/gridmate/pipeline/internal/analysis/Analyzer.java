package io.gridmate.pipeline.internal.analysis;

import io.gridmate.engine.Cell;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Strategy;
import io.gridmate.formats.internal.read.BoardFile;
import io.gridmate.formats.internal.read.Reading;
import io.gridmate.formats.internal.record.Origin;
import io.gridmate.formats.internal.record.Problem;
import io.gridmate.formats.internal.record.RecordWriter;
import io.gridmate.formats.internal.record.Result;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.atomic.AtomicReference;

/** Bytes in, records out. Every entry point goes through here, which is why they all write the same bytes. */
public final class Analyzer {
    private final AnalysisOptions options;

    public Analyzer(AnalysisOptions options) {
        this.options = options;
    }

    /** Writes the records of one file, on the calling thread. Closes neither stream. */
    public Tally analyze(String source, InputStream in, OutputStream out) throws IOException {
        AtomicReference<Tally> tally = new AtomicReference<>(Tally.NONE);
        BoardFile.read(in, options.reading(), reading -> {
            Tally before = java.util.Objects.requireNonNull(tally.get());
            Result result = solve(source, before.boards(), reading);
            RecordWriter.write(result, out);
            tally.set(before.plus(Tally.of(result)));
        });
        return java.util.Objects.requireNonNull(tally.get());
    }

    public Result solve(String source, long index, Reading reading) {
        Origin origin = new Origin(source, index, reading.name());
        if (reading instanceof Reading.Grid grid) {
            return solveGrid(origin, grid);
        }
        if (reading instanceof Reading.Coins coins) {
            return new Result.Coins(origin, coins.warnings(), coins.row());
        }
        return new Result.Rejected(origin, ((Reading.Unreadable) reading).problem());
    }

    private Result solveGrid(Origin origin, Reading.Grid grid) {
        Strategy strategy = Hunter.solve(grid.board());
        if (options.start().isEmpty()) {
            return new Result.Hunt(origin, grid.warnings(), strategy);
        }
        Cell start = options.start().get();
        return strategy.startingAt(start)
                .<Result>map(shifted -> new Result.Hunt(origin, grid.warnings(), shifted))
                .orElseGet(() -> new Result.Rejected(origin, Problem.of("losing-start", whyLosing(strategy, start))));
    }

    private static String whyLosing(Strategy strategy, Cell start) {
        String cause = !strategy.board().contains(start)
                ? "is off the board"
                : strategy.board().isFree(start) ? "loses" : "is a trap";
        String advice = strategy.start().map(cell -> cell + " wins").orElse("no start wins here: play second");
        return "the start " + start + " " + cause + "; " + advice;
    }
}
