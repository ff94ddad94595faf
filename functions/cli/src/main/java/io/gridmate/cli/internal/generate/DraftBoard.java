package io.gridmate.cli.internal.generate;

import io.gridmate.engine.Board;
import java.util.Arrays;

/** A board being drawn, at one bit per cell. It starts as all traps. */
final class DraftBoard {
    private final int rows;
    private final int cols;
    private final long[] free;

    DraftBoard(int rows, int cols) {
        if (rows < 1 || cols < 1 || (long) rows * cols > Board.MAX_CELLS) {
            throw new IllegalArgumentException(
                    "a board has 1 to " + Board.MAX_CELLS + " cells, not " + rows + " by " + cols);
        }
        this.rows = rows;
        this.cols = cols;
        this.free = new long[(rows * cols + 63) / 64];
    }

    int rows() {
        return rows;
    }

    int cols() {
        return cols;
    }

    boolean contains(int row, int col) {
        return row >= 0 && row < rows && col >= 0 && col < cols;
    }

    boolean isFree(int row, int col) {
        int cell = row * cols + col;
        return contains(row, col) && (free[cell >>> 6] & (1L << cell)) != 0;
    }

    void free(int row, int col) {
        int cell = row * cols + col;
        free[cell >>> 6] |= 1L << cell;
    }

    void trap(int row, int col) {
        int cell = row * cols + col;
        free[cell >>> 6] &= ~(1L << cell);
    }

    void freeAll() {
        Arrays.fill(free, -1);
    }

    void freeRun(int row, int firstCol, int count) {
        for (int col = firstCol; col < firstCol + count; col++) {
            free(row, col);
        }
    }

    void scatterTraps(double share, SeededRandom random) {
        if (!(share >= 0 && share <= 1)) {
            throw new IllegalArgumentException("the share of traps is from 0 to 1, not " + share);
        }
        for (int word = 0; share > 0 && word < free.length; word++) {
            free[word] &= ~random.bits(share);
        }
    }

    Board toBoard() {
        return Board.fromBits(rows, cols, free);
    }
}
