package io.gridmate.engine.internal;

import static io.gridmate.engine.internal.Matching.NONE;

/**
 * Keeps dominoes maximum by searches that need no blossoms, since side steps change colour. A search takes the cells
 * nearest to its root first, in a straight line: breadth first would run far away wherever the dominoes are aligned. One
 * that fails may cover most of the board, so {@link FailedCells} keeps it from being repeated move after move.
 */
final class ShrinkingDominoes implements ShrinkingMatching {
    private static final byte UNSEEN = 0;

    private final long[] cells;
    private final Dominoes dominoes;
    private final FailedCells[] failedByColour;

    /** For each cell in {@link #seen}: 1 + the side on which the domino that led to it lies. Empty until needed. */
    private byte[] cameFrom = {};
    /** The cells of the running search, in order. */
    private final IntList seen = new IntList();

    private final CostQueue waiting;

    /** Copies the cells and their maximum matching. */
    ShrinkingDominoes(long[] cells, Dominoes maximum) {
        this.cells = cells.clone();
        this.dominoes = maximum.copy();
        this.waiting = new CostQueue(Math.max(dominoes.rows, dominoes.cols));
        this.failedByColour =
                new FailedCells[] {new FailedCells(this.cells, dominoes), new FailedCells(this.cells, dominoes)};
    }

    @Override
    public boolean contains(int cell) {
        return Bits.get(cells, cell);
    }

    @Override
    public int remove(int cell) {
        Bits.clear(cells, cell);
        int partner = dominoes.partner(cell);
        if (partner != NONE) {
            dominoes.lift(cell, partner);
            failedLike(partner).recheck(partner);
        }
        return partner;
    }

    @Override
    public boolean uncover(int cell) {
        if (dominoes.partner(cell) == NONE) {
            return true;
        }
        FailedCells failed = failedLike(cell);
        int end = nearestUnmatched(cell, failed);
        if (end == NONE) {
            failed.addAll(seen);
        } else {
            AlternatingPaths.shiftBack(dominoes, cameFrom, end, failed::recheck);
        }
        while (seen.size() > 0) {
            cameFrom[seen.removeLast()] = UNSEEN;
        }
        return end != NONE;
    }

    private int nearestUnmatched(int root, FailedCells failed) {
        if (cameFrom.length == 0) {
            cameFrom = new byte[dominoes.rows * dominoes.cols];
        }
        waiting.clear();
        see(root, AlternatingPaths.ROOT);
        for (int next = 0; !waiting.isEmpty(); next++) {
            if (next >= 16 && Integer.bitCount(next) == 1) {
                failed.removeExits(next / 4); // The longer the search, the more it is worth to cut it short.
            }
            Cancellation.check();
            int cell = waiting.remove();
            int partner = dominoes.partner(cell);
            if (partner == NONE) {
                return cell;
            }
            for (int side = 0; side < 4 && !failed.contains(cell); side++) {
                int beyond = dominoes.adjacency.neighbour(partner, side);
                if (beyond != NONE && contains(beyond)) {
                    see(beyond, (byte) (1 + (side ^ 1)));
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
            int cols = dominoes.cols;
            waiting.add(cell, Math.abs(cell / cols - root / cols) + Math.abs(cell % cols - root % cols));
        }
    }

    /** A search only ever stands on cells of one colour. */
    private FailedCells failedLike(int cell) {
        return failedByColour[(cell / dominoes.cols + cell % dominoes.cols) % 2];
    }
}
