package io.gridmate.cli.internal.referee;

import io.gridmate.cli.internal.play.DialogueMove;
import io.gridmate.cli.internal.play.LiveGame;
import java.util.random.RandomGenerator;

/** How the referee plays against the program. */
enum OpponentKind {
    /** Any legal move. */
    RANDOM,
    /** A winning move whenever there is one. While it is losing, all moves are alike, and it plays at random. */
    PERFECT;

    DialogueMove choose(LiveGame live, RandomGenerator random) {
        return switch (this) {
            case RANDOM -> live.randomMove(random);
            case PERFECT -> live.winningMove().orElseGet(() -> live.randomMove(random));
        };
    }
}
