package io.gridmate.formats;

import io.gridmate.engine.Board;
import io.gridmate.engine.Explanation;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Strategy;
import java.util.List;
import java.util.Optional;

/** What became of one board. Its written form is a record: one line of a result file. */
public sealed interface Result {
    /** What a result file's name adds to its input's. */
    String FILE_SUFFIX = ".strategy.jsonl";

    Origin origin();

    Summary summary();

    /** Applies the case that fits. */
    default <T, X extends Exception> T match(
            Case<Hunter, T, X> hunter, Case<Coins, T, X> coins, Case<Rejected, T, X> rejected) throws X {
        if (this instanceof Hunter board) {
            return hunter.apply(board);
        }
        return this instanceof Coins row ? coins.apply(row) : rejected.apply((Rejected) this);
    }

    /** The explanation is there if the option {@code explain} asked for it. */
    record Hunter(Origin origin, List<Warning> warnings, Strategy strategy, Optional<Explanation> explanation)
            implements Result {
        public Hunter(Origin origin, List<Warning> warnings, Strategy strategy) {
            this(origin, warnings, strategy, Optional.empty());
        }

        @Override
        public Summary.Hunter summary() {
            Board board = strategy.board();
            return new Summary.Hunter(
                    origin,
                    warnings,
                    new Summary.Rules(
                            board.steps(), board.token(), board.walls().isPresent()),
                    board.rows(),
                    board.cols(),
                    board.freeCells(),
                    strategy.matchingSize(),
                    strategy.start(),
                    strategy.winningStartCount());
        }
    }

    record Coins(Origin origin, List<Warning> warnings, RowAndCoins row) implements Result {
        @Override
        public Summary.Coins summary() {
            return new Summary.Coins(origin, warnings, row.cells(), row.opening());
        }
    }

    record Rejected(Origin origin, Problem problem) implements Result {
        @Override
        public Summary.Rejected summary() {
            return new Summary.Rejected(origin, problem);
        }
    }
}
