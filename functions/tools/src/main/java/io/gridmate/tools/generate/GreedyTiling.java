package io.gridmate.tools.generate;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** The wrong solutions that an anti-greedy board is tried on: they lay dominoes in a scan and never move one. */
final class GreedyTiling {
    /** The scan runs {@code along} each line, and goes {@code across} from line to line. */
    private record Scan(GridDirection along, GridDirection across) {}

    private static final List<Scan> SCANS = GridDirection.ALL.stream()
            .flatMap(way -> Stream.of(new Scan(way, way.turnedRight()), new Scan(way.turnedRight(), way)))
            .toList();

    private final DraftBoard uncovered;
    private final Scan scan;
    private final boolean deadEndsFirst;
    /** Cells that may have become dead ends. */
    private final Deque<Integer> suspects = new ArrayDeque<>();

    private GreedyTiling(DraftBoard board, Scan scan, boolean deadEndsFirst) {
        this.uncovered = board.copy();
        this.scan = scan;
        this.deadEndsFirst = deadEndsFirst;
    }

    /** How many of the sixteen cover the whole board: eight scans, each with and without covering dead ends first. */
    static int successes(DraftBoard board) {
        int count = 0;
        for (Scan scan : SCANS) {
            count += new GreedyTiling(board, scan, false).coversAll() ? 1 : 0;
            count += new GreedyTiling(board, scan, true).coversAll() ? 1 : 0;
        }
        return count;
    }

    private boolean coversAll() {
        int rows = uncovered.rows();
        int cols = uncovered.cols();
        for (int cell = 0; deadEndsFirst && cell < rows * cols; cell++) {
            suspects.push(cell);
            coverDeadEnds();
        }
        boolean byRows = scan.along().rows == 0;
        for (int i = 0; i < rows * cols; i++) {
            int row = byRows ? i / cols : i % rows;
            int col = byRows ? i % cols : i / rows;
            row = scan.along().rows + scan.across().rows > 0 ? row : rows - 1 - row;
            col = scan.along().cols + scan.across().cols > 0 ? col : cols - 1 - col;
            if (uncovered.isFree(row, col) && !cover(row, col, scan.along()) && !cover(row, col, scan.across())) {
                return false;
            }
            coverDeadEnds();
        }
        return true;
    }

    private void coverDeadEnds() {
        while (!suspects.isEmpty()) {
            int row = suspects.element() / uncovered.cols();
            int col = suspects.pop() % uncovered.cols();
            List<GridDirection> exits = uncovered.isFree(row, col)
                    ? GridDirection.ALL.stream()
                            .filter(way -> uncovered.canStep(row, col, way))
                            .toList()
                    : List.of();
            if (exits.size() == 1) {
                cover(row, col, exits.get(0));
            }
        }
    }

    private boolean cover(int row, int col, GridDirection way) {
        if (!uncovered.canStep(row, col, way)) {
            return false;
        }
        remove(row, col);
        remove(row + way.rows, col + way.cols);
        return true;
    }

    private void remove(int row, int col) {
        uncovered.trap(row, col);
        for (GridDirection way : GridDirection.ALL) {
            if (deadEndsFirst && uncovered.canStep(row, col, way)) {
                suspects.push((row + way.rows) * uncovered.cols() + col + way.cols);
            }
        }
    }
}
