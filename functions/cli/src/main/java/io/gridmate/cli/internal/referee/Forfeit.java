package io.gridmate.cli.internal.referee;

import java.util.Optional;

/** A fault after which the game cannot go on. */
final class Forfeit extends Exception {
    private static final long serialVersionUID = 1;

    private final Fault.Kind kind;

    Forfeit(Fault.Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    Fault faultAt(int moveIndex) {
        return new Fault(kind, moveIndex, String.valueOf(getMessage()), Optional.empty());
    }
}
