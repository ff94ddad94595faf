package io.gridmate.engine;

/** A side, named by its turn. In row and coins Alice is first and Bob second. */
public enum Player {
    FIRST,
    SECOND;

    public Player other() {
        return this == FIRST ? SECOND : FIRST;
    }

    /** Who makes the move with this index, counted from zero. */
    static Player ofMove(int index) {
        return index % 2 == 0 ? FIRST : SECOND;
    }
}
