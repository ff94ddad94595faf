package io.gridmate.formats;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.RowAndCoins;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** One board of a file before it is solved: a game, or the reason why there is none. */
public sealed interface Reading {
    Origin origin();

    /** A rejection has none. */
    default List<Warning> warnings() {
        return List.of();
    }

    /** The board's size in cells, traps included. It is 0 for a rejection. */
    long cells();

    /** The same board, as if found somewhere else. */
    default Reading withOrigin(Origin origin) {
        return match(
                hunter -> new Hunter(origin, hunter.warnings(), hunter.board(), hunter.start()),
                coins -> new Coins(origin, coins.warnings(), coins.row()),
                rejected -> new Rejected(origin, rejected.problem()));
    }

    /** Applies the case that fits. */
    default <T, X extends Exception> T match(
            Case<Hunter, T, X> hunter, Case<Coins, T, X> coins, Case<Rejected, T, X> rejected) throws X {
        if (this instanceof Hunter board) {
            return hunter.apply(board);
        }
        return this instanceof Coins row ? coins.apply(row) : rejected.apply((Rejected) this);
    }

    /** Takes a file's readings in order. Whatever it throws ends the reading and reaches the caller unchanged. */
    @FunctionalInterface
    interface Sink {
        void accept(Reading reading) throws IOException;
    }

    /** A hunter board. It has a start if the file itself names the cell to open on. */
    record Hunter(Origin origin, List<Warning> warnings, Board board, Optional<Cell> start) implements Reading {
        public Hunter(Origin origin, List<Warning> warnings, Board board) {
            this(origin, warnings, board, Optional.empty());
        }

        @Override
        public long cells() {
            return (long) board.rows() * board.cols();
        }
    }

    record Coins(Origin origin, List<Warning> warnings, RowAndCoins row) implements Reading {
        @Override
        public long cells() {
            return row.cells().length();
        }
    }

    record Rejected(Origin origin, Problem problem) implements Reading {
        @Override
        public long cells() {
            return 0;
        }
    }
}
