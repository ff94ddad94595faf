package io.gridmate.tools.referee;

import io.gridmate.tools.dialogue.DialogueMove;
import java.util.Optional;

/** What a program did wrong. It is thrown if the game cannot go on. */
final class ProgramFault extends Exception {
    private static final long serialVersionUID = 1;

    /** In lower case and with hyphens, these names are the published values of {@code verdict}. */
    enum Kind {
        WRONG_SIDE,
        WRONG_START,
        MISTAKE,
        ILLEGAL_MOVE,
        TIMEOUT,
        CRASH,
        TALKED_AFTER_END
    }

    final Kind kind;
    /** For a wrong side, a wrong start or a mistake, a right move. */
    final transient Optional<DialogueMove> better;

    ProgramFault(Kind kind, String message) {
        this(kind, message, Optional.empty());
    }

    ProgramFault(Kind kind, String message, Optional<DialogueMove> better) {
        super(message);
        this.kind = kind;
        this.better = better;
    }
}
