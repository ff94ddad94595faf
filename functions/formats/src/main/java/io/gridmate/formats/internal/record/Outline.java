package io.gridmate.formats.internal.record;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Span;
import io.gridmate.engine.Strategy;
import java.util.List;
import java.util.Optional;

/** A result without its tables: what a summary or a listing shows. */
public sealed interface Outline {
    Origin origin();

    /** The strategy plays first exactly when it has a start. */
    record Hunt(
            Origin origin,
            List<Warning> warnings,
            int rows,
            int cols,
            int freeCells,
            int matchingSize,
            Optional<Cell> start,
            int winningStartCount)
            implements Outline {}

    /** Alice wins, playing first, exactly when there is an opening. */
    record Coins(Origin origin, List<Warning> warnings, String cells, Optional<Span> opening) implements Outline {}

    record Rejected(Origin origin, Problem problem) implements Outline {}

    static Outline of(Result result) {
        if (result instanceof Result.Hunt hunt) {
            Strategy strategy = hunt.strategy();
            Board board = strategy.board();
            return new Hunt(
                    hunt.origin(),
                    hunt.warnings(),
                    board.rows(),
                    board.cols(),
                    board.freeCells(),
                    strategy.matchingSize(),
                    strategy.start(),
                    strategy.winningStartCount());
        }
        if (result instanceof Result.Coins coins) {
            return new Coins(
                    coins.origin(),
                    coins.warnings(),
                    coins.row().cells(),
                    coins.row().opening());
        }
        return new Rejected(result.origin(), ((Result.Rejected) result).problem());
    }
}
