package io.gridmate.render.internal.picture;

import io.gridmate.engine.Strategy;

/** A window cut into a grid of blocks, with each block's traps counted and its winning starts noted in one pass. */
final class BlockCounts {
    private static final int CHUNK = 1 << 14;

    private final int rows;
    private final int cols;
    private final int[] cells;
    private final int[] traps;
    private final boolean[] winning;

    /** The grid has {@code rows} by {@code cols} blocks, no more than the window has cells. */
    BlockCounts(Strategy strategy, Window window, int rows, int cols) {
        this.rows = rows;
        this.cols = cols;
        this.cells = new int[rows * cols];
        this.traps = new int[rows * cols];
        this.winning = new boolean[rows * cols];
        byte[] text = new byte[CHUNK];
        for (int row = 0; row < window.rows(); row++) {
            int firstCell = (window.top() + row) * strategy.board().cols() + window.left();
            int firstBlock = (int) ((long) row * rows / window.rows()) * cols;
            int col = 0;
            for (int block = 0; block < cols; block++) {
                int end = (int) ((block + 1L) * window.cols() / cols);
                for (; col < end; col++) {
                    if (col % CHUNK == 0) {
                        strategy.copyWinningStarts(firstCell + col, Math.min(CHUNK, window.cols() - col), text, 0);
                    }
                    count(firstBlock + block, text[col % CHUNK]);
                }
            }
        }
    }

    private void count(int block, byte symbol) {
        cells[block]++;
        traps[block] += symbol == '#' ? 1 : 0;
        winning[block] |= symbol == 'W';
    }

    double trapShare(int row, int col) {
        return (double) traps[row * cols + col] / cells[row * cols + col];
    }

    /**
     * Two winning starts are never neighbours, so blocks are taken two by two: single cells then give an even area and
     * no checkerboard.
     */
    boolean isNearWinningStart(int row, int col) {
        for (int r = row & ~1; r < Math.min(rows, (row | 1) + 1); r++) {
            for (int c = col & ~1; c < Math.min(cols, (col | 1) + 1); c++) {
                if (winning[r * cols + c]) {
                    return true;
                }
            }
        }
        return false;
    }
}
