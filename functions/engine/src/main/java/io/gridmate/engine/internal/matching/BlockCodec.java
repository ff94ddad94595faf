package io.gridmate.engine.internal.matching;

import static io.gridmate.engine.internal.matching.Blocks.EVEN_ROWS;
import static io.gridmate.engine.internal.matching.Blocks.FORWARD;
import static io.gridmate.engine.internal.matching.Blocks.HEIGHT;
import static io.gridmate.engine.internal.matching.Blocks.LONE;
import static io.gridmate.engine.internal.matching.Blocks.OPEN;
import static io.gridmate.engine.internal.matching.Blocks.VERTICAL;
import static io.gridmate.engine.internal.matching.Blocks.WIDTH;
import static io.gridmate.engine.internal.matching.Blocks.WORDS;

import io.gridmate.engine.internal.Bits;

/** Moves sets of cells between bits in reading order and {@link Blocks}. */
final class BlockCodec {
    private static final long LOW_HALF = 0xFFFFFFFFL;

    private final Blocks blocks;

    BlockCodec(Blocks blocks) {
        this.blocks = blocks;
    }

    /** Makes the free cells open and unmatched. */
    void load(long[] free) {
        for (int row = 0, block = 1; row < blocks.rows; row += HEIGHT) {
            for (int col = 0; col <= blocks.cols; col += WIDTH) {
                loadBlock(block++, row, col, free);
            }
        }
    }

    private void loadBlock(int block, int row, int col, long[] free) {
        long top = unshuffle(readFourRows(free, row, col));
        long bottom = unshuffle(readFourRows(free, row + 4, col));
        long evenColumns = (top & LOW_HALF) | (bottom << 32);
        long oddColumns = (top >>> 32) | (bottom & ~LOW_HALF);
        int at = block * WORDS;
        blocks.words[at + OPEN] = blocks.words[at + LONE] = alternate(evenColumns, oddColumns);
        blocks.words[at + OPEN + 1] = blocks.words[at + LONE + 1] = alternate(oddColumns, evenColumns);
    }

    private long readFourRows(long[] bits, int row, int col) {
        long onBoard = (1L << Math.min(WIDTH, blocks.cols - col)) - 1;
        long cells = 0;
        for (int i = Math.min(4, blocks.rows - row) - 1; i >= 0; i--) {
            cells = (cells << WIDTH) | (Bits.window(bits, (row + i) * blocks.cols + col) & onBoard);
        }
        return cells;
    }

    /** Marks the cells matched to their right, those matched below, and those still open. */
    void store(long[] across, long[] down, long[] open) {
        for (int row = 0, block = 1; row < blocks.rows; row += HEIGHT) {
            for (int col = 0; col <= blocks.cols; col += WIDTH) {
                storeBlock(block++, row, col, across, down, open);
            }
        }
    }

    private void storeBlock(int block, int row, int col, long[] across, long[] down, long[] open) {
        int at = block * WORDS;
        long evenVertical = evenColumns(at + VERTICAL);
        long oddVertical = oddColumns(at + VERTICAL);
        long evenForward = evenColumns(at + FORWARD);
        long oddForward = oddColumns(at + FORWARD);
        // Traps are coded as matched to their twin. The caller removes them.
        long toTwin = ~(evenVertical | evenForward | evenColumns(at + LONE));
        write(toTwin, oddForward & ~oddVertical, across, row, col);
        write(evenForward & evenVertical, oddForward & oddVertical, down, row, col);
        write(evenColumns(at + OPEN), oddColumns(at + OPEN), open, row, col);
    }

    private long evenColumns(int word) {
        return alternate(blocks.words[word], blocks.words[word + 1]);
    }

    private long oddColumns(int word) {
        return alternate(blocks.words[word + 1], blocks.words[word]);
    }

    private void write(long evenColumns, long oddColumns, long[] bits, int row, int col) {
        if ((evenColumns | oddColumns) != 0) {
            writeFourRows(shuffle((evenColumns & LOW_HALF) | (oddColumns << 32)), bits, row, col);
            writeFourRows(shuffle((evenColumns >>> 32) | (oddColumns & ~LOW_HALF)), bits, row + 4, col);
        }
    }

    private void writeFourRows(long cells, long[] bits, int row, int col) {
        long onBoard = (1L << Math.min(WIDTH, blocks.cols - col)) - 1;
        for (int i = Math.min(4, blocks.rows - row) - 1; i >= 0; i--) {
            Bits.orWindow(bits, (row + i) * blocks.cols + col, (cells >>> (i * WIDTH)) & onBoard);
        }
    }

    /** Even rows from one word, odd rows from the other: this turns columns into colours, and back. */
    private static long alternate(long evenRows, long oddRows) {
        return (evenRows & EVEN_ROWS) | (oddRows & ~EVEN_ROWS);
    }

    /** Deals the low half to the even bits and the high half to the odd ones. */
    private static long shuffle(long halves) {
        long word = swap(halves, 0x00000000FFFF0000L, 16);
        word = swap(word, 0x0000FF000000FF00L, 8);
        word = swap(word, 0x00F000F000F000F0L, 4);
        word = swap(word, 0x0C0C0C0C0C0C0C0CL, 2);
        return swap(word, 0x2222222222222222L, 1);
    }

    private static long unshuffle(long dealt) {
        long word = swap(dealt, 0x2222222222222222L, 1);
        word = swap(word, 0x0C0C0C0C0C0C0C0CL, 2);
        word = swap(word, 0x00F000F000F000F0L, 4);
        word = swap(word, 0x0000FF000000FF00L, 8);
        return swap(word, 0x00000000FFFF0000L, 16);
    }

    /** Exchanges the masked bits with the ones this far above them. */
    private static long swap(long word, long mask, int distance) {
        long differing = (word ^ (word >>> distance)) & mask;
        return word ^ differing ^ (differing << distance);
    }
}
