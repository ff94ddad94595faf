package io.gridmate.tools.generate;

import static io.gridmate.tools.generate.DraftBoard.NOWHERE;
import static io.gridmate.tools.generate.DraftBoard.WAYS;

import io.gridmate.engine.Step;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * A wrong solution that an anti-greedy board is tried on: it lays dominoes in a scan and never moves one. The scan runs
 * {@code along} each line, and goes {@code across} from line to line.
 */
record GreedyTiling(DraftBoard uncovered, Step along, Step across, boolean deadEndsFirst) {
    /** How many of the sixteen cover the whole board: eight scans, each with and without covering dead ends first. */
    static int successes(DraftBoard board) {
        int count = 0;
        for (Step way : WAYS) {
            Step turned = DraftBoard.turnedRight(way);
            for (boolean deadEndsFirst : List.of(false, true)) {
                count += new GreedyTiling(board.copy(), way, turned, deadEndsFirst).coversAll() ? 1 : 0;
                count += new GreedyTiling(board.copy(), turned, way, deadEndsFirst).coversAll() ? 1 : 0;
            }
        }
        return count;
    }

    private boolean coversAll() {
        int rows = uncovered.rows;
        int cols = uncovered.cols;
        Deque<Integer> suspects = new ArrayDeque<>();
        for (int cell = 0; deadEndsFirst && cell < rows * cols; cell++) {
            suspects.push(cell);
            coverDeadEnds(suspects);
        }
        for (int i = 0; i < rows * cols; i++) {
            int row = along.down() == 0 ? i / cols : i % rows;
            int col = along.down() == 0 ? i % cols : i / rows;
            row = along.down() + across.down() > 0 ? row : rows - 1 - row;
            col = along.right() + across.right() > 0 ? col : cols - 1 - col;
            int cell = row * cols + col;
            if (uncovered.isFree(cell) && !cover(cell, along, suspects) && !cover(cell, across, suspects)) {
                return false;
            }
            coverDeadEnds(suspects);
        }
        return true;
    }

    /** The suspects are the cells that may have become dead ends. */
    private void coverDeadEnds(Deque<Integer> suspects) {
        while (!suspects.isEmpty()) {
            int cell = suspects.pop();
            List<Step> exits = uncovered.isFree(cell) ? exits(cell) : List.of();
            if (exits.size() == 1) {
                cover(cell, exits.get(0), suspects);
            }
        }
    }

    private List<Step> exits(int cell) {
        return WAYS.stream()
                .filter(way -> uncovered.neighbour(cell, way) != NOWHERE)
                .toList();
    }

    private boolean cover(int cell, Step way, Deque<Integer> suspects) {
        int partner = uncovered.neighbour(cell, way);
        if (partner == NOWHERE) {
            return false;
        }
        for (int end : new int[] {cell, partner}) {
            uncovered.trap(end);
            if (deadEndsFirst) {
                exits(end).forEach(exit -> suspects.push(uncovered.neighbour(end, exit)));
            }
        }
        return true;
    }
}
