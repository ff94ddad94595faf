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
    <T, X extends Exception> T match(Case<Hunter, T, X> hunter, Case<Coins, T, X> coins, Case<Rejected, T, X> rejected)
            throws X;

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

        @Override
        public <T, X extends Exception> T match(
                Case<Hunter, T, X> hunter, Case<Coins, T, X> coins, Case<Rejected, T, X> rejected) throws X {
            return hunter.apply(this);
        }
    }

    record Coins(Origin origin, List<Warning> warnings, RowAndCoins row) implements Result {
        @Override
        public Summary.Coins summary() {
            return new Summary.Coins(origin, warnings, row.cells(), row.opening());
        }

        @Override
        public <T, X extends Exception> T match(
                Case<Hunter, T, X> hunter, Case<Coins, T, X> coins, Case<Rejected, T, X> rejected) throws X {
            return coins.apply(this);
        }
    }

    record Rejected(Origin origin, Problem problem) implements Result {
        @Override
        public Summary.Rejected summary() {
            return new Summary.Rejected(origin, problem);
        }

        @Override
        public <T, X extends Exception> T match(
                Case<Hunter, T, X> hunter, Case<Coins, T, X> coins, Case<Rejected, T, X> rejected) throws X {
            return rejected.apply(this);
        }
    }
}
