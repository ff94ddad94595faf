package io.gridmate.engine.internal.matching;

import static io.gridmate.engine.internal.matching.Blocks.ABOVE;
import static io.gridmate.engine.internal.matching.Blocks.BELOW;
import static io.gridmate.engine.internal.matching.Blocks.EVEN_ROWS;
import static io.gridmate.engine.internal.matching.Blocks.FORWARD;
import static io.gridmate.engine.internal.matching.Blocks.HEIGHT;
import static io.gridmate.engine.internal.matching.Blocks.LONE;
import static io.gridmate.engine.internal.matching.Blocks.OPEN;
import static io.gridmate.engine.internal.matching.Blocks.SIDE;
import static io.gridmate.engine.internal.matching.Blocks.TWIN;
import static io.gridmate.engine.internal.matching.Blocks.VERTICAL;
import static io.gridmate.engine.internal.matching.Blocks.WALL_WORDS;
import static io.gridmate.engine.internal.matching.Blocks.WIDTH;
import static io.gridmate.engine.internal.matching.Blocks.WORDS;

import io.gridmate.engine.internal.Adjacency;
import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.Directions;
import java.util.Arrays;

/** Moves sets of cells between bits in reading order and {@link Blocks}. */
final class BlockCodec {
    private static final long LOW_HALF = 0xFFFFFFFFL;

    private final Blocks blocks;

    BlockCodec(Blocks blocks) {
        this.blocks = blocks;
    }

    /** Makes the band's free cells open and unmatched, and copies any walls. */
    void load(Band band, long[] free, Adjacency adjacency) {
        long[] walls = blocks.walls;
        for (int row = topRow(band), block = band.first(); block < band.end(); row += HEIGHT) {
            for (int col = 0; col <= blocks.cols; col += WIDTH, block++) {
                loadBlock(block, row, col, free);
                if (walls != null) {
                    loadWalls(walls, block * WALL_WORDS, row, col, adjacency);
                }
            }
        }
    }

    private int topRow(Band band) {
        return (band.first() - 1) / blocks.across * HEIGHT;
    }

    private void loadBlock(int block, int row, int col, long[] free) {
        long top = readFourRows(free, row, col, 0);
        long bottom = readFourRows(free, row + 4, col, 0);
        setColours(blocks.words, block * WORDS + OPEN, lowHalves(top, bottom), highHalves(top, bottom));
        setColours(blocks.words, block * WORDS + LONE, lowHalves(top, bottom), highHalves(top, bottom));
    }

    /** A cell in an even column has its twin to the right and its side neighbour to the left; an odd one the reverse. */
    private void loadWalls(long[] walls, int at, int row, int col, Adjacency adjacency) {
        long[] right = adjacency.walls(Directions.RIGHT);
        long[] below = adjacency.walls(Directions.DOWN);
        long twin = readEvenColumns(right, row, col, 0);
        setColours(walls, at + TWIN, twin, twin);
        setColours(walls, at + SIDE, readEvenColumns(right, row, col, -1), readOddColumns(right, row, col, 0));
        setColours(walls, at + BELOW, readEvenColumns(below, row, col, 0), readOddColumns(below, row, col, 0));
        int up = -blocks.cols;
        setColours(walls, at + ABOVE, readEvenColumns(below, row, col, up), readOddColumns(below, row, col, up));
    }

    private static void setColours(long[] words, int at, long evenColumns, long oddColumns) {
        words[at] = alternate(evenColumns, oddColumns);
        words[at + 1] = alternate(oddColumns, evenColumns);
    }

    private long readEvenColumns(long[] bits, int row, int col, int shift) {
        return lowHalves(readFourRows(bits, row, col, shift), readFourRows(bits, row + 4, col, shift));
    }

    private long readOddColumns(long[] bits, int row, int col, int shift) {
        return highHalves(readFourRows(bits, row, col, shift), readFourRows(bits, row + 4, col, shift));
    }

    /** The bits {@code shift} places after those of four rows' cells: even columns in the low half, odd in the high. */
    private long readFourRows(long[] bits, int row, int col, int shift) {
        long onBoard = (1L << Math.min(WIDTH, blocks.cols - col)) - 1;
        long cells = 0;
        for (int i = Math.min(4, blocks.rows - row) - 1; i >= 0; i--) {
            cells = (cells << WIDTH) | (Bits.window(bits, (row + i) * blocks.cols + col + shift) & onBoard);
        }
        return unshuffle(cells);
    }

    private static long lowHalves(long first, long second) {
        return (first & LOW_HALF) | (second << 32);
    }

    private static long highHalves(long first, long second) {
        return (first >>> 32) | (second & ~LOW_HALF);
    }

    /**
     * Marks the band's cells that are matched to their right, those matched below, and those still open. Bands that
     * touch write to the same words, so they must not be stored at the same time.
     */
    void store(Band band, long[] across, long[] down, long[] open) {
        long[] rows = new long[3 * HEIGHT]; // Of four blocks side by side, so that whole words are written.
        for (int row = topRow(band), block = band.first(); block < band.end(); row += HEIGHT) {
            for (int col = 0; col <= blocks.cols; col += Long.SIZE) {
                for (int skip = 0; skip < Long.SIZE && col + skip <= blocks.cols; skip += WIDTH) {
                    gatherBlock(block++, rows, skip);
                }
                write(rows, 0, across, row, col);
                write(rows, HEIGHT, down, row, col);
                write(rows, 2 * HEIGHT, open, row, col);
            }
        }
    }

    /** Adds a block's part of the three sets to their rows, after skipping this many columns. */
    private void gatherBlock(int block, long[] rows, int skip) {
        int at = block * WORDS;
        long evenVertical = evenColumns(at + VERTICAL);
        long oddVertical = oddColumns(at + VERTICAL);
        long evenForward = evenColumns(at + FORWARD);
        long oddForward = oddColumns(at + FORWARD);
        // Traps are coded as matched to their twin. The caller removes them.
        long toTwin = ~(evenVertical | evenForward | evenColumns(at + LONE));
        gather(toTwin, oddForward & ~oddVertical, rows, 0, skip);
        gather(evenForward & evenVertical, oddForward & oddVertical, rows, HEIGHT, skip);
        gather(evenColumns(at + OPEN), oddColumns(at + OPEN), rows, 2 * HEIGHT, skip);
    }

    private long evenColumns(int word) {
        return alternate(blocks.words[word], blocks.words[word + 1]);
    }

    private long oddColumns(int word) {
        return alternate(blocks.words[word + 1], blocks.words[word]);
    }

    private static void gather(long evenColumns, long oddColumns, long[] rows, int first, int skip) {
        if ((evenColumns | oddColumns) != 0) {
            long top = shuffle(lowHalves(evenColumns, oddColumns));
            long bottom = shuffle(highHalves(evenColumns, oddColumns));
            for (int i = 0; i < 4; i++) {
                rows[first + i] |= ((top >>> (i * WIDTH)) & 0xFFFF) << skip;
                rows[first + 4 + i] |= ((bottom >>> (i * WIDTH)) & 0xFFFF) << skip;
            }
        }
    }

    /** Moves one set's gathered rows onto the board. */
    private void write(long[] rows, int first, long[] bits, int row, int col) {
        long onBoard = blocks.cols - col < Long.SIZE ? (1L << (blocks.cols - col)) - 1 : -1L;
        for (int i = Math.min(HEIGHT, blocks.rows - row) - 1; i >= 0; i--) {
            Bits.orWindow(bits, (row + i) * blocks.cols + col, rows[first + i] & onBoard);
        }
        Arrays.fill(rows, first, first + HEIGHT, 0);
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
