package io.gridmate.render.internal.picture;

/** A window cut into a grid of blocks, with each block's traps counted and its highlights noted in one pass. */
final class BlockCounts {
    private static final int CHUNK = 1 << 14;

    private final int rows;
    private final int cols;
    private final int[] cells;
    private final int[] traps;
    private final boolean[] highlighted;

    /** The grid has {@code rows} by {@code cols} blocks, no more than the window has cells. */
    BlockCounts(Overlay overlay, Window window, int rows, int cols) {
        this.rows = rows;
        this.cols = cols;
        this.cells = new int[rows * cols];
        this.traps = new int[rows * cols];
        this.highlighted = new boolean[rows * cols];
        byte[] text = new byte[CHUNK];
        for (int row = 0; row < window.rows(); row++) {
            int firstCell = (window.top() + row) * overlay.board().cols() + window.left();
            int firstBlock = (int) ((long) row * rows / window.rows()) * cols;
            int col = 0;
            for (int block = 0; block < cols; block++) {
                int end = (int) ((block + 1L) * window.cols() / cols);
                for (; col < end; col++) {
                    if (col % CHUNK == 0) {
                        overlay.copyHighlights(firstCell + col, Math.min(CHUNK, window.cols() - col), text);
                    }
                    count(firstBlock + block, text[col % CHUNK]);
                }
            }
        }
    }

    private void count(int block, byte symbol) {
        cells[block]++;
        traps[block] += symbol == '#' ? 1 : 0;
        highlighted[block] |= symbol == 'W' || symbol == 'D';
    }

    double trapShare(int row, int col) {
        return (double) traps[row * cols + col] / cells[row * cols + col];
    }

    /**
     * Highlighted cells often lie on one colour of the checkerboard, so blocks are taken two by two: single cells then give an even area and
     * no checkerboard.
     */
    boolean isNearHighlight(int row, int col) {
        for (int r = row & ~1; r < Math.min(rows, (row | 1) + 1); r++) {
            for (int c = col & ~1; c < Math.min(cols, (col | 1) + 1); c++) {
                if (highlighted[r * cols + c]) {
                    return true;
                }
            }
        }
        return false;
    }
}
