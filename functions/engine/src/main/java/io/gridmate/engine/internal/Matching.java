package io.gridmate.engine.internal;

/**
 * Pairs of cells one step apart, no two of which share a cell. Cells are numbered in reading order. Each method that
 * takes {@code free} takes the board's free cells, and leaves them and this matching as they are.
 */
public interface Matching {
    /** Stands for "no cell". */
    int NONE = -1;

    /** The number of pairs. */
    int size();

    /** The cell's partner, or {@link #NONE}. */
    int partner(int cell);

    /** Pairs two unmatched cells that are one step apart. */
    void place(int cell, int other);

    /** Parts two cells that are partners. */
    void lift(int cell, int other);

    /** The free cells that have no partner. */
    long[] unmatched(long[] free);

    /**
     * The cells that some maximum matching leaves out.
     *
     * @throws IllegalArgumentException unless this matching is maximum
     */
    long[] missable(long[] free);

    /** A matching of the same size that leaves out this cell, which must be missable. */
    Matching uncovering(long[] free, int cell);

    /** A copy of this maximum matching from which cells can be taken away. */
    ShrinkingMatching shrinking(long[] free);

    /** Writes {@code count} cells of the partner table as ASCII, from cell number {@code first}. */
    void spell(long[] free, int first, int count, byte[] into, int offset);

    /** The exception of {@link #missable}. */
    static IllegalArgumentException notMaximum() {
        return new IllegalArgumentException("the partner table is not a maximum matching");
    }
}
