package io.gridmate.engine.internal.matching;

import io.gridmate.engine.internal.Adjacency;
import org.jspecify.annotations.Nullable;

/**
 * The solver's view of a board: blocks of 8 rows by 16 columns, in which the 64 cells of one checkerboard colour fill
 * one word. A handful of shifts then moves every cell of a block at once.
 *
 * <p>The cell in row {@code r} and column {@code c} of a block has colour {@code (r + c) % 2} and is bit {@code 8r +
 * c/2}. Its four neighbours have the other colour: its <em>twin</em> has the same bit, the ones above and below are 8
 * bits away, and the one on its other <em>side</em> is one bit to the west or east, depending on the row.
 *
 * <p>Blocks are numbered in reading order from 1. Block 0 is all traps and stands for whatever is off the board. The
 * last column of each row of blocks is traps too, so nothing wraps round to the next row.
 */
final class Blocks {
    static final int HEIGHT = 8;
    static final int WIDTH = 16;
    static final int OUTSIDE = 0;

    static final long EVEN_ROWS = 0x00FF00FF00FF00FFL;
    static final long WEST_EDGE = 0x0101010101010101L;
    static final long EAST_EDGE = WEST_EDGE << 7;

    // The words of a block, side by side for the cache. To each of the first four, add the colour.

    /** Unmatched cells. */
    static final int LONE = 0;
    /** Cells whose partner is above or below. */
    static final int VERTICAL = 2;
    /** Cells whose partner is below (if vertical) or to the side (if not), rather than above or the twin. */
    static final int FORWARD = 4;
    /** Free cells that a search may still enter. */
    static final int OPEN = 6;
    /** The cells that the current search has closed. */
    static final int SEEN = 8;
    /** Cells of the far colour that the search has reached from a neighbouring block and not yet followed. */
    static final int FAR_SEEDS = 9;
    /** Likewise for the colour that the search started from. */
    static final int NEAR_SEEDS = 10;
    /** For each seen cell, where the search came from, coded as {@link #VERTICAL} is. */
    static final int FROM_VERTICAL = 11;
    /** For each seen cell, where the search came from, coded as {@link #FORWARD} is. */
    static final int FROM_FORWARD = 12;
    /** The block's place in the order of visits; see {@link BlockCost}. */
    static final int COST = 13;

    static final int WORDS = 14;

    // The four ways out of a cell. A board with walls has a word for each of them and each colour, apart from the rest.

    static final int TWIN = 0;
    static final int SIDE = 2;
    static final int ABOVE = 4;
    static final int BELOW = 6;
    static final int WALL_WORDS = 8;

    final int rows;
    final int cols;
    /** Blocks in a row of blocks. */
    final int across;
    /** One past the last block's number. */
    final int end;

    final long[] words;

    final long @Nullable [] walls;

    Blocks(Adjacency adjacency) {
        this.rows = adjacency.rows;
        this.cols = adjacency.cols;
        this.across = cols / WIDTH + 1;
        this.end = Math.toIntExact(count(rows, cols));
        this.words = new long[(end + 1) * WORDS]; // The spare block is the last one's eastern neighbour.
        this.walls = adjacency.hasWalls() ? new long[end * WALL_WORDS] : null;
    }

    /** How many blocks a board takes, with the one outside. */
    static long count(int rows, int cols) {
        return 1 + (rows + HEIGHT - 1L) / HEIGHT * (cols / WIDTH + 1L);
    }

    /** Rows of blocks. */
    int down() {
        return (end - 1) / across;
    }

    int above(int block) {
        return Math.max(block - across, OUTSIDE);
    }

    int below(int block) {
        return Math.min(block + across, end);
    }

    long lone(int block, int colour) {
        return words[block * WORDS + LONE + colour];
    }

    /** The unmatched cells of this colour that a search might still match. */
    long roots(int block, int colour) {
        return lone(block, colour) & words[block * WORDS + OPEN + colour];
    }

    void retireRoots(int block, int colour) {
        words[block * WORDS + OPEN + colour] &= ~lone(block, colour);
    }

    /** The cells of this colour that no wall stops from going this way. Without walls it compiles to a constant. */
    long exits(int block, int colour, int way) {
        return walls == null ? -1L : ~walls[block * WALL_WORDS + way + colour];
    }

    /** The rows in which cells of this colour have their side neighbour to the west. */
    static long westRows(int colour) {
        return colour == 0 ? EVEN_ROWS : ~EVEN_ROWS;
    }

    /** The side neighbours of these cells, within their block. */
    static long sideways(long cells, long westRows) {
        return ((cells & westRows & ~WEST_EDGE) >>> 1) | ((cells & ~westRows & ~EAST_EDGE) << 1);
    }
}
