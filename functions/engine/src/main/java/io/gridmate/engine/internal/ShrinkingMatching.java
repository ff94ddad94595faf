package io.gridmate.engine.internal;

/**
 * A maximum matching that stays maximum while cells are taken away one by one.
 *
 * <p>Taking an unmatched cell costs the matching nothing. Taking a cell that every maximum matching covers costs it one
 * pair, whichever matching it is. So one alternating-path search per cell, to tell which it is, replaces solving again.
 */
public interface ShrinkingMatching {
    /** Whether the cell is free and has not been taken away. */
    boolean contains(int cell);

    /** Takes away a cell that is unmatched or that every maximum matching covers. Returns its partner, if any. */
    int remove(int cell);

    /** Leaves the cell unmatched, at no loss of size, unless every maximum matching covers it. Says whether it did. */
    boolean uncover(int cell);
}
