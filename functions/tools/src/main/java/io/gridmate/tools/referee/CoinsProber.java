package io.gridmate.tools.referee;

import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Span;
import io.gridmate.tools.dialogue.DialogueMove;
import io.gridmate.tools.dialogue.LiveCoinsGame;
import io.gridmate.tools.dialogue.LiveGame;
import java.util.Comparator;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Probes a row and coins program. Of a few random moves it takes the one that gains the most ends, which leaves the
 * program the fewest right replies, and among equals the shortest, which keeps the game long.
 */
final class CoinsProber implements Prober {
    private static final int SAMPLES = 12;

    private final RowAndCoins row;
    private final RandomGenerator random;
    private LiveCoinsGame live;

    CoinsProber(RowAndCoins row, RandomGenerator random) {
        this.row = row;
        this.random = random;
        this.live = new LiveCoinsGame(row);
    }

    @Override
    public LiveGame newGame() {
        live = new LiveCoinsGame(row);
        return live;
    }

    @Override
    public DialogueMove choose(Set<DialogueMove> avoid) {
        return Stream.generate(() -> live.randomMove(random))
                .filter(move -> !avoid.contains(move))
                .limit(SAMPLES)
                .max(Comparator.comparingInt((DialogueMove move) -> live.game().gainOf(new Span(move.x(), move.y())))
                        .thenComparingInt(move -> move.x() - move.y()))
                .orElseThrow();
    }

    /** A reply in this game depends on the whole row, so one says nothing about another. */
    @Override
    public boolean learn(DialogueMove move) {
        return true;
    }
}
