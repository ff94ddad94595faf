package io.gridmate.engine.internal;

import static io.gridmate.engine.internal.Matching.NONE;

/**
 * Keeps a matching maximum by searches that need no blossoms, where every step changes colour. A search takes the cells
 * nearest to its root first, in a straight line: breadth first would run far away wherever the pairs are aligned. One
 * that fails may cover most of the board, so {@link FailedCells} keeps it from being repeated move after move.
 */
public final class ShrinkingBipartiteMatching implements ShrinkingMatching {
    private static final byte UNSEEN = 0;

    private final long[] cells;
    private final Adjacency adjacency;
    private final Matching matching;
    private final FailedCells[] failedByColour;

    /** For each cell in {@link #seen}: 1 + the direction of the pair that led to it. Empty until needed. */
    private byte[] cameFrom = {};
    /** The cells of the running search, in order. */
    private final IntList seen = new IntList();

    private final CostQueue waiting;

    /** Copies the cells, and takes over their maximum matching. */
    public ShrinkingBipartiteMatching(Adjacency adjacency, long[] cells, Matching maximum) {
        this.cells = cells.clone();
        this.adjacency = adjacency;
        this.matching = maximum;
        this.waiting = new CostQueue(Math.max(adjacency.rows, adjacency.cols));
        this.failedByColour = new FailedCells[] {
            new FailedCells(adjacency, this.cells, maximum), new FailedCells(adjacency, this.cells, maximum)
        };
    }

    @Override
    public boolean contains(int cell) {
        return Bits.get(cells, cell);
    }

    @Override
    public int remove(int cell) {
        Bits.clear(cells, cell);
        int partner = matching.partner(cell);
        if (partner != NONE) {
            matching.lift(cell, partner);
            failedLike(partner).recheck(partner);
        }
        return partner;
    }

    @Override
    public boolean uncover(int cell) {
        if (matching.partner(cell) == NONE) {
            return true;
        }
        FailedCells failed = failedLike(cell);
        int end = nearestUnmatched(cell, failed);
        if (end == NONE) {
            failed.addAll(seen);
        } else {
            AlternatingPaths.shiftBack(
                    adjacency,
                    matching,
                    cameFrom,
                    end,
                    changed -> failedLike(changed).recheck(changed));
        }
        while (seen.size() > 0) {
            cameFrom[seen.removeLast()] = UNSEEN;
        }
        return end != NONE;
    }

    private int nearestUnmatched(int root, FailedCells failed) {
        if (cameFrom.length == 0) {
            cameFrom = new byte[adjacency.rows * adjacency.cols];
        }
        waiting.clear();
        see(root, AlternatingPaths.ROOT);
        for (int next = 0; !waiting.isEmpty(); next++) {
            if (next >= 16 && Integer.bitCount(next) == 1) {
                failed.removeExits(next / 4); // The longer the search, the more it is worth to cut it short.
            }
            Cancellation.check();
            int cell = waiting.remove();
            int partner = matching.partner(cell);
            if (partner == NONE) {
                return cell;
            }
            for (int direction = 0; direction < adjacency.directions.count() && !failed.contains(cell); direction++) {
                int beyond = adjacency.neighbour(partner, direction);
                if (beyond != NONE && contains(beyond)) {
                    see(beyond, (byte) (1 + (direction ^ 1)));
                }
            }
        }
        return NONE;
    }

    private void see(int cell, byte from) {
        if (cameFrom[cell] == UNSEEN) {
            cameFrom[cell] = from;
            seen.add(cell);
            int root = seen.get(0);
            int cols = adjacency.cols;
            waiting.add(cell, Math.abs(cell / cols - root / cols) + Math.abs(cell % cols - root % cols));
        }
    }

    /** A search only ever stands on cells of one colour. */
    private FailedCells failedLike(int cell) {
        return failedByColour[adjacency.colourOf(cell)];
    }
}
