package io.gridmate.engine.internal.explain;

import io.gridmate.engine.internal.Adjacency;
import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.Cancellation;
import io.gridmate.engine.internal.Directions;
import io.gridmate.engine.internal.Dominoes;
import io.gridmate.engine.internal.RowText;

/**
 * Finds the other dominoes that can be laid in a region that one tiling covers completely. They are the ones on a cycle
 * that alternates between laid and unlaid dominoes.
 *
 * <p>Each laid domino is a node, with an arc to every domino whose white cell touches its black one. An arc is on a cycle
 * exactly when both its ends are in one strongly connected component. Those are found in linear time by Tarjan's search,
 * in the form of Pearce, "A space-efficient algorithm for finding strongly connected components" (2016).
 */
final class AlternatingCycles {
    // A cell's byte holds a bit for each side that is left to try, and above those the direction of its partner.

    private static final int UNTRIED = 15;
    private static final int PARTNER_SHIFT = 4;
    /** Set once the search has found a way from the node to an earlier one. */
    private static final int LEADS_BACK = 64;

    private static final int UNSEEN = 0;
    private static final int FINISHED = Integer.MAX_VALUE;

    private final int[] offsets = new int[4];
    private final byte[] sides;
    /** For a black cell, at half its number: the earliest turn of an unfinished node that it is known to lead to. */
    private final int[] earliest;
    /** The search's path grows from the front. Nodes that wait for their component to finish grow from the back. */
    private final int[] stacks;

    private final long[][] possible;
    private int waiting;
    private int turn;

    private AlternatingCycles(Adjacency adjacency, Dominoes laid, long[] region, long[][] possible) {
        int cells = adjacency.rows * adjacency.cols;
        for (int direction = 0; direction < offsets.length; direction++) {
            offsets[direction] = adjacency.offset(direction);
        }
        this.possible = possible;
        this.sides = new byte[cells];
        this.earliest = new int[cells / 2 + 1];
        this.stacks = new int[Bits.count(region) / 2];
        this.waiting = stacks.length;
        long[] right = adjacency.leadingTo(region, Directions.RIGHT);
        long[] down = adjacency.leadingTo(region, Directions.DOWN);
        for (int word = 0; word < region.length; word++) {
            right[word] &= region[word];
            down[word] &= region[word];
        }
        Dominoes touching = new Dominoes(adjacency, right, down);
        for (int first = 0; first < cells; first += 64) {
            if (region[first >> 6] != 0) {
                describe(first, touching, laid);
            }
        }
    }

    /** Adds the dominoes to two sets: of the cells that one joins to their right, and of those that one joins below. */
    static void find(Adjacency adjacency, Dominoes laid, long[] region, long[] across, long[] down) {
        AlternatingCycles cycles = new AlternatingCycles(adjacency, laid, region, new long[][] {across, down});
        for (int row = 0; row < adjacency.rows; row++) {
            for (int black = row * adjacency.cols + row % 2; black < (row + 1) * adjacency.cols; black += 2) {
                if ((cycles.sides[black] & UNTRIED) != 0) {
                    cycles.searchFrom(black);
                }
            }
        }
    }

    /** Fills the bytes of 64 cells. */
    private void describe(int first, Dominoes touching, Dominoes laid) {
        Cancellation.check();
        long[] bits = new long[PARTNER_SHIFT + 2];
        for (int side = 0; side < offsets.length; side++) {
            long paired = laid.pointing(first, side);
            bits[side] = touching.pointing(first, side) & ~paired;
            bits[PARTNER_SHIFT] |= paired * (side & 1);
            bits[PARTNER_SHIFT + 1] |= paired * (side >> 1);
        }
        RowText.interleave(bits, Math.min(64, sides.length - first), sides, first);
    }

    private void searchFrom(int root) {
        int depth = 0;
        int node = root;
        earliest[node >> 1] = ++turn;
        while (true) {
            if ((sides[node] & UNTRIED) == 0) {
                leave(node);
                if (depth == 0) {
                    return;
                }
                node = stacks[--depth];
            }
            int side = Integer.numberOfTrailingZeros(sides[node]);
            int white = node + offsets[side];
            int next = white + offsets[sides[white] >> PARTNER_SHIFT];
            int reached = earliest[next >> 1];
            if (reached == UNSEEN) {
                Cancellation.check();
                stacks[depth++] = node;
                node = next;
                earliest[node >> 1] = ++turn;
                continue;
            }
            // A node that is not finished by now is in the same component. These steps avoid branches, which
            // mispredict.
            int first = Math.min(node, white);
            possible[side >> 1][first >> 6] |= (long) ((reached - FINISHED) >>> 31) << first;
            int own = earliest[node >> 1];
            earliest[node >> 1] = Math.min(own, reached);
            sides[node] = (byte) ((sides[node] ^ (1 << side)) | (((reached - own) >> 31) & LEADS_BACK));
        }
    }

    /** A node that leads back to no earlier one is the first of its component, which is then complete. */
    private void leave(int node) {
        Cancellation.check();
        if ((sides[node] & LEADS_BACK) != 0) {
            stacks[--waiting] = node;
            return;
        }
        while (waiting < stacks.length && earliest[stacks[waiting] >> 1] >= earliest[node >> 1]) {
            earliest[stacks[waiting++] >> 1] = FINISHED;
        }
        earliest[node >> 1] = FINISHED;
    }
}
