package io.gridmate.engine.internal;

/** A maximum matching, and the cells that some maximum matching leaves out. */
public final class Solution {
    public final Matching matching;
    public final long[] missable;

    public Solution(Matching matching, long[] missable) {
        this.matching = matching;
        this.missable = missable;
    }
}
