package io.gridmate.tools.dialogue;

/** The dialogue cannot go on: the other side has broken its rules, or the board was rejected. */
public final class DialogueException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public DialogueException(String message) {
        super(message);
    }
}
