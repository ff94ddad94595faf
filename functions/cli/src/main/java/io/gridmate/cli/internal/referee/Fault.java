package io.gridmate.cli.internal.referee;

import io.gridmate.cli.internal.play.Move;
import java.util.Locale;
import java.util.Optional;

/**
 * What a program did wrong.
 *
 * @param moveIndex how many moves both sides had made before it
 * @param better for a wrong side or a mistake, what would have kept the win
 */
record Fault(Kind kind, int moveIndex, String message, Optional<Move> better) {
    enum Kind {
        WRONG_SIDE,
        MISTAKE,
        ILLEGAL_MOVE,
        TIMEOUT,
        CRASH,
        TALKED_AFTER_END;

        /** As a verdict spells it, which is part of the contract. */
        String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    static Fault avoidable(Kind kind, int moveIndex, String message, Move better) {
        return new Fault(kind, moveIndex, message, Optional.of(better));
    }
}
