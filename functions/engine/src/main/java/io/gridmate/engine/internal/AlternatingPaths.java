package io.gridmate.engine.internal;

import java.util.function.IntConsumer;

/** Searches along paths that alternate between a step to a neighbour and a step to that neighbour's partner. */
final class AlternatingPaths {
    /** Marks where a search began, among the sides that it came from. */
    static final byte ROOT = -1;

    private AlternatingPaths() {}

    /**
     * The cells that even alternating paths reach from the unmatched ones. Linear time.
     *
     * @throws IllegalArgumentException if such a path joins two unmatched cells, so that the matching is not maximum
     */
    static long[] missable(long[] free, Dominoes dominoes) {
        long[] roots = dominoes.unmatched(free);
        long[] reached = roots.clone();
        IntQueue pending = new IntQueue();
        for (int root = Bits.next(roots, 0); root >= 0; root = Bits.next(roots, root + 1)) {
            pending.add(root);
            reachAll(pending, free, dominoes, reached);
        }
        return reached;
    }

    private static void reachAll(IntQueue pending, long[] free, Dominoes dominoes, long[] reached) {
        while (!pending.isEmpty()) {
            Cancellation.check();
            int cell = pending.remove();
            for (int side = 0; side < 4; side++) {
                int near = dominoes.adjacency.neighbour(cell, side);
                if (near == Dominoes.NONE || !Bits.get(free, near)) {
                    continue;
                }
                int beyond = dominoes.partner(near);
                if (beyond == Dominoes.NONE) {
                    throw Matching.notMaximum();
                }
                if (!Bits.get(reached, beyond)) {
                    Bits.set(reached, beyond);
                    pending.add(beyond);
                }
            }
        }
    }

    /**
     * Shifts dominoes along a shortest alternating path from {@code start} to an unmatched cell, which leaves
     * {@code start} unmatched and the size unchanged. There is one for every winning start. Linear time.
     *
     * <p>{@link ShrinkingBipartiteMatching} does the same, but lists every cell that it sees in order to search again
     * cheaply. This keeps only the frontier, to stay within the heap that a board is promised.
     */
    static void uncover(long[] free, Dominoes dominoes, int start) {
        // For each cell reached: 1 + the side on which the partner of the cell before it lies.
        byte[] cameFrom = new byte[dominoes.rows * dominoes.cols];
        IntQueue pending = new IntQueue();
        cameFrom[start] = ROOT;
        pending.add(start);
        while (!pending.isEmpty()) {
            Cancellation.check();
            int cell = pending.remove();
            int partner = dominoes.partner(cell);
            if (partner == Dominoes.NONE) {
                shiftBack(dominoes.adjacency, dominoes, cameFrom, cell, changed -> {});
                return;
            }
            for (int side = 0; side < 4; side++) {
                int next = dominoes.adjacency.neighbour(partner, side);
                if (next != Dominoes.NONE && Bits.get(free, next) && cameFrom[next] == 0) {
                    cameFrom[next] = (byte) (1 + (side ^ 1));
                    pending.add(next);
                }
            }
        }
    }

    /**
     * Shifts each pair on the path by one cell, which matches {@code end} and leaves the root unmatched. Reports each
     * cell on the path once it has its new partner.
     */
    static void shiftBack(Adjacency adjacency, Matching matching, byte[] cameFrom, int end, IntConsumer changed) {
        int cell = end;
        while (cameFrom[cell] != ROOT) {
            int taken = adjacency.neighbour(cell, cameFrom[cell] - 1);
            int freed = matching.partner(taken);
            matching.lift(taken, freed);
            matching.place(cell, taken);
            changed.accept(cell);
            changed.accept(taken);
            cell = freed;
        }
        changed.accept(cell);
    }
}
