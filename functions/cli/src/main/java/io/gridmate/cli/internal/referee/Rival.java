package io.gridmate.cli.internal.referee;

import io.gridmate.cli.internal.play.Match;
import io.gridmate.cli.internal.play.Move;
import java.util.random.RandomGenerator;

/** How the referee plays against the program. */
enum Rival {
    /** Any legal move. */
    RANDOM,
    /** A winning move whenever there is one. While it is losing, all moves are alike, and it plays at random. */
    PERFECT;

    Move choose(Match match, RandomGenerator random) {
        return switch (this) {
            case RANDOM -> match.randomMove(random);
            case PERFECT -> match.winningMove().orElseGet(() -> match.randomMove(random));
        };
    }
}
