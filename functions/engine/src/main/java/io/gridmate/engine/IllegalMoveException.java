package io.gridmate.engine;

/** A move that the rules forbid. The message names the move and the rule, and the game is left as it was. */
public final class IllegalMoveException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final int index;

    IllegalMoveException(int index, String message) {
        super(message);
        this.index = index;
    }

    /** The move's place in the game, from zero. */
    public int index() {
        return index;
    }
}
