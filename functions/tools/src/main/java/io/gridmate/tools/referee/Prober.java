package io.gridmate.tools.referee;

import io.gridmate.engine.CoinsGame;
import io.gridmate.engine.Span;
import io.gridmate.tools.dialogue.DialogueMove;
import io.gridmate.tools.dialogue.LiveGame;
import java.util.Comparator;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Chooses the referee's moves while it is losing, so that a wrong program gets many chances to show it. */
interface Prober {
    int COINS_SAMPLES = 12;

    /**
     * Of a few random moves it takes the one that gains the most ends, which leaves the program the fewest right
     * replies, and among equals the shortest, which keeps the game long. It learns nothing, because a reply in this game
     * depends on the whole row.
     */
    static Prober forCoins(RandomGenerator random) {
        return (live, avoid) -> {
            CoinsGame game = (CoinsGame) live.game();
            Comparator<DialogueMove> byGain =
                    Comparator.comparingInt(move -> game.gainOf(new Span(move.x(), move.y())));
            return Stream.generate(() -> live.randomMove(random))
                    .filter(move -> !avoid.contains(move))
                    .limit(COINS_SAMPLES)
                    .max(byGain.thenComparingInt(move -> move.x() - move.y()))
                    .orElseThrow();
        };
    }

    /** A legal move that is not among those to avoid. There must be one. */
    DialogueMove choose(LiveGame live, Set<DialogueMove> avoid);

    /** Hears that another game starts on the same board. What earlier games showed is kept. */
    default void newGame() {}

    /** Takes note of the program's move, and tells whether earlier games had failed to predict it. */
    default boolean learn(DialogueMove move) {
        return true;
    }
}
