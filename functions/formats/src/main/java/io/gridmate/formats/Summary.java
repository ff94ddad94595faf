package io.gridmate.formats;

import io.gridmate.engine.Cell;
import io.gridmate.engine.Player;
import io.gridmate.engine.Span;
import io.gridmate.engine.Steps;
import java.util.List;
import java.util.Optional;

/** A {@link Result} without its tables: what a row of {@code summary.csv} shows. */
public sealed interface Summary {
    Origin origin();

    /** A rejection has none. */
    List<Warning> warnings();

    /** Who wins under best play. It is empty for a rejection. */
    Optional<Player> winner();

    /** Applies the case that fits. */
    default <T, X extends Exception> T match(
            Case<Hunter, T, X> hunter, Case<Coins, T, X> coins, Case<Rejected, T, X> rejected) throws X {
        if (this instanceof Hunter board) {
            return hunter.apply(board);
        }
        return this instanceof Coins row ? coins.apply(row) : rejected.apply((Rejected) this);
    }

    private static Optional<Player> winnerGiven(Optional<?> winningFirstMove) {
        return Optional.of(winningFirstMove.isPresent() ? Player.FIRST : Player.SECOND);
    }

    /** The rules of a hunter board, without the table of its walls. */
    record Rules(Steps steps, Optional<Cell> token, boolean hasWalls) {
        /** Side steps, no token placed and no walls. */
        public static final Rules CLASSIC = new Rules(Steps.SIDE, Optional.empty(), false);
    }

    /** The first player wins exactly when there is a start. */
    record Hunter(
            Origin origin,
            List<Warning> warnings,
            Rules rules,
            int rows,
            int cols,
            int freeCells,
            int matchingSize,
            Optional<Cell> start,
            int winningStartCount)
            implements Summary {
        @Override
        public Optional<Player> winner() {
            return winnerGiven(start);
        }
    }

    /** Alice, who plays first, wins exactly when there is an opening. */
    record Coins(Origin origin, List<Warning> warnings, String cells, Optional<Span> opening) implements Summary {
        @Override
        public Optional<Player> winner() {
            return winnerGiven(opening);
        }
    }

    record Rejected(Origin origin, Problem problem) implements Summary {
        @Override
        public List<Warning> warnings() {
            return List.of();
        }

        @Override
        public Optional<Player> winner() {
            return Optional.empty();
        }
    }
}
