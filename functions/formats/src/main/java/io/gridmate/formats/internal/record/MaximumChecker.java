package io.gridmate.formats.internal.record;

import static io.gridmate.formats.internal.record.StoredGraph.NONE;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Queue;

/**
 * Confirms that a record's matching is maximum, and finds the cells that some maximum matching leaves out.
 *
 * <p>By Berge's theorem a matching is maximum when no alternating path joins two unmatched cells. Edmonds' search looks
 * for one from each unmatched cell. If there is none, the cells that it reaches by a path of even length are exactly the
 * missable ones. A step between two such cells closes an odd cycle, a blossom, all of whose cells are then even too.
 * No cell is searched twice, so the time is linear but for the logarithm of merging blossoms.
 */
final class MaximumChecker {
    private final StoredGraph graph;
    private final BitSet even;
    private final BitSet reached;
    private final Queue<Integer> pending = new ArrayDeque<>();

    // Only blossoms need these, so they are empty when every step changes colour.

    /** For a cell reached by a step, the even cell that it came from. For its partner, the depth in the tree. */
    private final int[] tree;
    /** A cell of the same blossom that is nearer its top, or the cell itself. */
    private final int[] merged;

    private MaximumChecker(StoredGraph graph, boolean changesColour) {
        this.graph = graph;
        this.even = new BitSet(graph.cells);
        this.reached = new BitSet(graph.cells);
        this.tree = new int[changesColour ? 0 : graph.cells];
        this.merged = new int[tree.length];
        Arrays.setAll(merged, cell -> cell);
    }

    static BitSet missable(StoredGraph graph, boolean changesColour) throws BrokenRule {
        MaximumChecker checker = new MaximumChecker(graph, changesColour);
        for (int cell = 0; cell < graph.cells; cell++) {
            if (graph.isUnmatched(cell)) {
                checker.searchFrom(cell);
            }
        }
        return checker.even;
    }

    private void searchFrom(int root) throws BrokenRule {
        markEven(root);
        while (!pending.isEmpty()) {
            int cell = pending.remove();
            for (int step = 0; step < graph.steps.size(); step++) {
                int near = graph.neighbour(cell, step);
                if (near == NONE) {
                    continue;
                }
                if (even.get(near)) {
                    mergeCycle(cell, near);
                } else if (graph.isUnmatched(near)) {
                    throw graph.brokenAt(near, "ends an augmenting path, so the matching is not maximum");
                } else if (!reached.get(near)) {
                    extend(cell, near);
                }
            }
        }
    }

    private void extend(int cell, int near) {
        reached.set(near);
        markEven(graph.partner(near));
        if (tree.length > 0) {
            tree[near] = cell;
            tree[graph.partner(near)] = tree[top(cell)] + 1;
        }
    }

    /** Earlier trees took in every neighbour of their even cells, so both cells are in this tree. */
    private void mergeCycle(int cell, int near) {
        while (top(cell) != top(near)) {
            int deeper = tree[top(cell)] >= tree[top(near)] ? top(cell) : top(near);
            int odd = graph.partner(deeper);
            merged[deeper] = tree[odd];
            merged[odd] = tree[odd];
            markEven(odd);
        }
    }

    private int top(int cell) {
        int at = cell;
        while (merged[at] != at) {
            merged[at] = merged[merged[at]];
            at = merged[at];
        }
        return at;
    }

    private void markEven(int cell) {
        even.set(cell);
        pending.add(cell);
    }
}
