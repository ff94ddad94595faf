package io.gridmate.engine;

/** The other side of the hunter dialogue: the contest's {@code makeMove}. */
@FunctionalInterface
public interface Opponent {
    /** {@code (-1,-1)}: from the strategy, "you begin"; from the opponent, surrender. */
    Cell NO_MOVE = new Cell(-1, -1);

    /** Takes the strategy's move, or {@code (-1,-1)} if it plays second. Returns a move, or {@link #NO_MOVE}. */
    Cell makeMove(int row, int col);
}
