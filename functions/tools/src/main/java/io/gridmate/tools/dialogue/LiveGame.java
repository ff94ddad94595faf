package io.gridmate.tools.dialogue;

import io.gridmate.engine.Cell;
import io.gridmate.engine.CoinsGame;
import io.gridmate.engine.Game;
import io.gridmate.engine.HunterGame;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Span;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Strategy;
import io.gridmate.formats.Result;
import io.gridmate.tools.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** A game of either kind in progress, with its moves written as in the dialogue. */
public sealed interface LiveGame {
    /** The words for a game and for the two numbers of its moves. */
    record Names(String game, String x, String y) {}

    /** A new game on a solved board. */
    static LiveGame of(Result solved) {
        return solved.match(
                hunter -> new Hunter(hunter.strategy(), new HunterGame(hunter.strategy())),
                coins -> new Coins(coins.row()),
                rejected -> {
                    throw new Refusal(rejected.problem().message());
                });
    }

    Game<?> game();

    Names names();

    /** Throws IllegalMoveException if the rules forbid the move. */
    void play(DialogueMove move);

    /** How many moves the rules allow in a game that is not over. */
    long legalMoveCount();

    /** Whether the player to move has both a move that wins and one that loses. */
    boolean isDecision();

    /** Any legal move of a game that is not over. */
    DialogueMove randomMove(RandomGenerator random);

    default List<DialogueMove> moves() {
        return game().moves().stream().map(LiveGame::written).toList();
    }

    default Optional<DialogueMove> winningMove() {
        return game().winningMove().map(LiveGame::written);
    }

    /** Whether the dialogue is over with no need of a surrender: a single cell of a row is left. */
    default boolean endsWithoutSurrender() {
        return this instanceof Coins && game().isOver();
    }

    private static DialogueMove written(Object move) {
        return move instanceof Span span ? new DialogueMove(span.from(), span.to()) : DialogueMove.of((Cell) move);
    }

    record Hunter(Strategy strategy, HunterGame game) implements LiveGame {
        @Override
        public Names names() {
            return new Names("hunter", "row", "col");
        }

        @Override
        public void play(DialogueMove move) {
            game.play(new Cell(move.x(), move.y()));
        }

        @Override
        public long legalMoveCount() {
            return game.legalMoves().count();
        }

        @Override
        public boolean isDecision() {
            long legal = legalMoveCount();
            // Only a placement has more moves than there are steps, and its winning moves may be too many to list.
            long winning = legal > 2 * Steps.MAX_STEPS
                    ? strategy.winningStartCount()
                    : game.winningMoves().size();
            return winning > 0 && winning < legal;
        }

        @Override
        public DialogueMove randomMove(RandomGenerator random) {
            long choice = random.nextLong(legalMoveCount());
            return DialogueMove.of(game.legalMoves().skip(choice).findFirst().orElseThrow());
        }
    }

    record Coins(RowAndCoins row, CoinsGame game) implements LiveGame {
        Coins(RowAndCoins row) {
            this(row, new CoinsGame(row));
        }

        @Override
        public Names names() {
            return new Names("row-and-coins", "from", "to");
        }

        @Override
        public void play(DialogueMove move) {
            game.play(new Span(move.x(), move.y()));
        }

        @Override
        public long legalMoveCount() {
            List<Span> stretches = game.emptyStretches();
            long spans = stretches.stream()
                    .mapToLong(stretch -> stretch.to() - stretch.from() + 1)
                    .map(length -> length * (length + 1) / 2)
                    .sum();
            return stretches.size() == 1 ? spans - 1 : spans;
        }

        @Override
        public boolean isDecision() {
            return game.isDecision();
        }

        @Override
        public DialogueMove randomMove(RandomGenerator random) {
            List<Span> stretches = game.emptyStretches();
            while (true) {
                Span stretch = stretches.get(random.nextInt(stretches.size()));
                int one = random.nextInt(stretch.from(), stretch.to() + 1);
                int other = random.nextInt(stretch.from(), stretch.to() + 1);
                Span move = new Span(Math.min(one, other), Math.max(one, other));
                if (stretches.size() > 1 || !move.equals(stretch)) {
                    return written(move);
                }
            }
        }
    }
}
