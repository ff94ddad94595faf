package io.gridmate.formats.internal.record;

import static io.gridmate.formats.internal.record.StoredGraph.NONE;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Queue;

/**
 * Groups the dominoes of a completely covered region so that two are together when alternating paths lead from each to
 * the other. A path leaves a domino by its black cell and enters the next by its white one. The groups are strongly
 * connected components, found here by Kosaraju's two searches, where the solver uses Tarjan's one.
 */
final class DominoComponents {
    private final StoredGraph graph;
    private final BitSet region;
    /**
     * For each domino, at half its black cell's number. During the first search, 1 plus the steps tried from it. Then
     * a negative number for its component.
     */
    private final int[] marks;

    private final Queue<Integer> pending = new ArrayDeque<>();

    DominoComponents(StoredGraph graph, BitSet region) {
        this.graph = graph;
        this.region = region;
        this.marks = new int[graph.cells / 2 + 1];
        int[] finished = new int[region.cardinality() / 2];
        int count = 0;
        for (int cell = region.nextSetBit(0); cell >= 0; cell = region.nextSetBit(cell + 1)) {
            if (marks[blackCellOf(cell) / 2] == 0) {
                count = searchForwards(blackCellOf(cell), finished, count);
            }
        }
        while (count > 0) {
            labelBackwards(finished[--count], -1 - count);
        }
    }

    /** Whether both cells are in the region, and their dominoes in one component. */
    boolean areTogether(int cell, int other) {
        return region.get(cell) && region.get(other) && marks[blackCellOf(cell) / 2] == marks[blackCellOf(other) / 2];
    }

    /**
     * Lists dominoes in the order that a depth-first search finishes them, and returns how many are listed. The search
     * keeps its path at the other end of the list.
     */
    private int searchForwards(int root, int[] finished, int listed) {
        int count = listed;
        int top = finished.length;
        marks[root / 2] = 1;
        finished[--top] = root;
        while (top < finished.length) {
            int black = finished[top];
            int step = marks[black / 2]++ - 1;
            if (step == graph.steps.size()) {
                finished[count++] = finished[top++];
                continue;
            }
            int white = neighbourInRegion(black, step);
            if (white != NONE && marks[graph.partner(white) / 2] == 0) {
                marks[graph.partner(white) / 2] = 1;
                finished[--top] = graph.partner(white);
            }
        }
        return count;
    }

    /** Gives the label to every unlabelled domino from which a path leads to the root. */
    private void labelBackwards(int root, int label) {
        label(root, label);
        while (!pending.isEmpty()) {
            int white = graph.partner(pending.remove());
            for (int step = 0; step < graph.steps.size(); step++) {
                label(neighbourInRegion(white, step), label);
            }
        }
    }

    private void label(int black, int label) {
        if (black != NONE && marks[black / 2] > 0) {
            marks[black / 2] = label;
            pending.add(black);
        }
    }

    private int neighbourInRegion(int cell, int step) {
        int near = graph.neighbour(cell, step);
        return near != NONE && region.get(near) ? near : NONE;
    }

    private int blackCellOf(int cell) {
        return (cell / graph.cols + cell % graph.cols) % 2 == 0 ? cell : graph.partner(cell);
    }
}
