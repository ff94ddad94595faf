package io.gridmate.engine.internal;

import java.util.Arrays;

/** Keeps dominoes maximum by breadth-first searches, which need no blossoms since side steps change colour. */
final class ShrinkingDominoes implements ShrinkingMatching {
    private static final byte UNSEEN = 0;

    private final long[] cells;
    private final Dominoes dominoes;

    /** For each cell in {@link #seen}: 1 + the side on which the domino that led to it lies. Empty until needed. */
    private byte[] cameFrom = {};
    /** The cells of the searches that failed since the last removal, then those of the running search, in order. */
    private int[] seen = new int[64];

    private int seenCount;

    /** Copies the cells and their maximum matching. */
    ShrinkingDominoes(long[] cells, Dominoes maximum) {
        this.cells = cells.clone();
        this.dominoes = maximum.copy();
    }

    @Override
    public boolean contains(int cell) {
        return Bits.get(cells, cell);
    }

    @Override
    public int remove(int cell) {
        forgetFrom(0);
        Bits.clear(cells, cell);
        int partner = dominoes.partner(cell);
        if (partner != Dominoes.NONE) {
            dominoes.lift(cell, partner);
        }
        return partner;
    }

    @Override
    public boolean uncover(int cell) {
        if (dominoes.partner(cell) == Dominoes.NONE) {
            return true;
        }
        int searchStart = seenCount;
        int end = nearestUnmatched(cell);
        if (end == Dominoes.NONE) {
            return false; // Its cells stay marked: no path to an unmatched cell leads through them.
        }
        AlternatingPaths.shiftBack(dominoes, cameFrom, end);
        forgetFrom(searchStart);
        return true;
    }

    private int nearestUnmatched(int root) {
        if (cameFrom.length == 0) {
            cameFrom = new byte[dominoes.rows * dominoes.cols];
        }
        int next = seenCount;
        see(root, AlternatingPaths.ROOT);
        while (next < seenCount) {
            int cell = seen[next++];
            int partner = dominoes.partner(cell);
            if (partner == Dominoes.NONE) {
                return cell;
            }
            for (int side = 0; side < 4; side++) {
                int beyond = dominoes.adjacency.neighbour(partner, side);
                if (beyond != Dominoes.NONE && contains(beyond)) {
                    see(beyond, (byte) (1 + (side ^ 1)));
                }
            }
        }
        return Dominoes.NONE;
    }

    private void see(int cell, byte from) {
        if (cameFrom[cell] == UNSEEN) {
            if (seenCount == seen.length) {
                seen = Arrays.copyOf(seen, 2 * seenCount);
            }
            cameFrom[cell] = from;
            seen[seenCount++] = cell;
        }
    }

    private void forgetFrom(int position) {
        while (seenCount > position) {
            cameFrom[seen[--seenCount]] = UNSEEN;
        }
    }
}
