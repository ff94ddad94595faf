package io.gridmate.engine.internal;

import static io.gridmate.engine.internal.Matching.NONE;

/**
 * Remembers the cells of one colour from which searches found no unmatched cell, so that later searches can skip them.
 *
 * <p>As the game goes on, a marked cell can become an <em>exit</em>: unmatched, or with a partner that touches an unmarked
 * cell. The marks hold only while there is no exit. An exit is dealt with by unmarking every cell that leads to it. That
 * is usually either very few cells or nearly all, and most exits vanish with the next move, so it is only ever tried
 * within a budget.
 */
final class FailedCells {
    private final Adjacency adjacency;
    private final long[] cells;
    private final Matching matching;
    private final long[] marked;
    /** Every exit, and some cells that no longer are. */
    private final IntList exits = new IntList();

    private final IntList unmarked = new IntList();
    /** The work of the searches that failed while there was an exit. */
    private long wasted;

    /** Shares the cells and the matching, which the caller changes. */
    FailedCells(Adjacency adjacency, long[] cells, Matching matching) {
        this.adjacency = adjacency;
        this.cells = cells;
        this.matching = matching;
        this.marked = new long[cells.length];
    }

    /** Whether no alternating path leads from this cell to an unmatched one, as far as is known. */
    boolean contains(int cell) {
        return exits.size() == 0 && Bits.get(marked, cell);
    }

    /** Marks what a failed search reached. Each time the waste doubles, as much is spent on the exits that cause it. */
    void addAll(IntList reached) {
        for (int i = 0; i < reached.size(); i++) {
            Bits.set(marked, reached.get(i));
        }
        long before = wasted;
        wasted += reached.size();
        if (Long.highestOneBit(wasted) > before) {
            removeExits(wasted);
        }
    }

    /** Call this for each cell that has lost or changed its partner. */
    void recheck(int cell) {
        if (isExit(cell)) {
            exits.add(cell);
        }
    }

    /** Deals with the exits, the newest first, until one has more cells leading to it than the budget allows. */
    void removeExits(long budget) {
        while (exits.size() > 0) {
            int exit = exits.get(exits.size() - 1);
            if (isExit(exit) && !unmarkLeadingTo(exit, budget)) {
                return;
            }
            exits.removeLast();
        }
        wasted = 0;
    }

    private boolean isExit(int cell) {
        if (!Bits.get(marked, cell) || !Bits.get(cells, cell)) {
            return false;
        }
        int partner = matching.partner(cell);
        for (int direction = 0; direction < adjacency.directions.count() && partner != NONE; direction++) {
            int next = adjacency.neighbour(partner, direction);
            if (next != NONE && Bits.get(cells, next) && !Bits.get(marked, next)) {
                return true;
            }
        }
        return partner == NONE;
    }

    /** Searches backwards. If that passes the budget, it puts the marks back and returns false. */
    private boolean unmarkLeadingTo(int exit, long budget) {
        unmarked.clear();
        unmark(exit);
        for (int next = 0; next < unmarked.size(); next++) {
            if (next > budget) {
                while (unmarked.size() > 0) {
                    Bits.set(marked, unmarked.removeLast());
                }
                return false;
            }
            for (int direction = 0; direction < adjacency.directions.count(); direction++) {
                int near = adjacency.neighbour(unmarked.get(next), direction);
                unmark(near == NONE ? NONE : matching.partner(near));
            }
        }
        return true;
    }

    private void unmark(int cell) {
        if (cell != NONE && Bits.get(marked, cell)) {
            Bits.clear(marked, cell);
            unmarked.add(cell);
        }
    }
}
