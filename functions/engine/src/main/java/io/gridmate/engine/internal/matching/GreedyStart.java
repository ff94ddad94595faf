package io.gridmate.engine.internal.matching;

import static io.gridmate.engine.internal.matching.Blocks.EAST_EDGE;
import static io.gridmate.engine.internal.matching.Blocks.EVEN_ROWS;
import static io.gridmate.engine.internal.matching.Blocks.FORWARD;
import static io.gridmate.engine.internal.matching.Blocks.LONE;
import static io.gridmate.engine.internal.matching.Blocks.VERTICAL;
import static io.gridmate.engine.internal.matching.Blocks.WEST_EDGE;
import static io.gridmate.engine.internal.matching.Blocks.WORDS;
import static io.gridmate.engine.internal.matching.Blocks.sideways;
import static io.gridmate.engine.internal.matching.Blocks.westRows;

/**
 * Lays most of the dominoes in one pass, by Karp and Sipser's rule a block at a time: cells with a single free
 * neighbour take it, and when there are none, the top row chooses. Unmatched cells thus end up at the bottom and right,
 * where later blocks can match them. Linear time.
 */
final class GreedyStart {
    private final Blocks blocks;
    private final long[] words;

    private GreedyStart(Blocks blocks) {
        this.blocks = blocks;
        this.words = blocks.words;
    }

    static void match(Blocks blocks) {
        GreedyStart greedy = new GreedyStart(blocks);
        for (int block = 1; block < blocks.end; block++) {
            if ((blocks.lone(block, 0) | blocks.lone(block, 1)) != 0) {
                greedy.matchBlock(block);
            }
        }
    }

    private void matchBlock(int block) {
        matchWithEarlierBlocks(block, 0);
        matchWithEarlierBlocks(block, 1);
        matchWithin(block * WORDS, laterNeighboured(block, 0), laterNeighboured(block, 1));
    }

    /** Pairs cells of this colour with cells that the blocks above and to the west left unmatched. */
    private void matchWithEarlierBlocks(int block, int colour) {
        int other = 1 - colour;
        int above = blocks.above(block);
        long top = blocks.lone(block, colour) & (blocks.lone(above, other) >>> 56);
        if (top != 0) {
            mark(block, colour, top, top, 0);
            mark(above, other, top << 56, top << 56, top << 56);
        }
        int west = block - 1;
        long left = blocks.lone(block, colour) & westRows(colour) & WEST_EDGE & (blocks.lone(west, other) >>> 7);
        if (left != 0) {
            mark(block, colour, left, 0, left);
            mark(west, other, left << 7, 0, left << 7);
        }
    }

    /** The cells of this colour that could still find a partner in the block below or to the east. */
    private long laterNeighboured(int block, int colour) {
        long below = blocks.lone(blocks.below(block), 1 - colour) << 56;
        long east = (blocks.lone(block + 1, 1 - colour) << 7) & EAST_EDGE & ~westRows(colour);
        return below | east;
    }

    /** Colour 0 is called black here. Runs until no two unmatched cells of the block touch. */
    private void matchWithin(int at, long blackCanWait, long whiteCanWait) {
        long black = words[at + LONE];
        long white = words[at + LONE + 1];
        long toSide = 0; // The new dominoes, each marked at its black cell.
        long toBelow = 0;
        long toAbove = 0;
        while (true) {
            long blackTouching = black & neighbours(white, ~EVEN_ROWS);
            if (blackTouching == 0) {
                break;
            }
            long whiteTouching = white & neighbours(black, EVEN_ROWS);
            long blackChoosers = blackTouching & ~(sharedNeighbours(white, ~EVEN_ROWS) | blackCanWait);
            long whiteChoosers = whiteTouching & ~(sharedNeighbours(black, EVEN_ROWS) | whiteCanWait);
            if ((blackChoosers | whiteChoosers) == 0) {
                long topRow = 0xFFL << (Long.numberOfTrailingZeros(blackTouching | whiteTouching) & 56);
                blackChoosers = topRow;
                whiteChoosers = topRow;
            }
            long paired = black & white & (blackChoosers | whiteChoosers);
            black ^= paired;
            white ^= paired;
            paired = black & sideways(white, ~EVEN_ROWS) & (blackChoosers | sideways(whiteChoosers, ~EVEN_ROWS));
            black ^= paired;
            white ^= sideways(paired, EVEN_ROWS);
            toSide |= paired;
            paired = black & (white >>> 8) & (blackChoosers | (whiteChoosers >>> 8));
            black ^= paired;
            white ^= paired << 8;
            toBelow |= paired;
            paired = black & (white << 8) & (blackChoosers | (whiteChoosers << 8));
            black ^= paired;
            white ^= paired >>> 8;
            toAbove |= paired;
        }
        words[at + LONE] = black;
        words[at + LONE + 1] = white;
        words[at + VERTICAL] |= toBelow | toAbove;
        words[at + VERTICAL + 1] |= (toBelow << 8) | (toAbove >>> 8);
        words[at + FORWARD] |= toSide | toBelow;
        words[at + FORWARD + 1] |= sideways(toSide, EVEN_ROWS) | (toAbove >>> 8);
    }

    private static long neighbours(long cells, long westRows) {
        return cells | sideways(cells, westRows) | (cells << 8) | (cells >>> 8);
    }

    /** The cells that touch two or more of these. */
    private static long sharedNeighbours(long cells, long westRows) {
        long side = sideways(cells, westRows);
        long below = cells << 8;
        long above = cells >>> 8;
        return (cells & side) | (below & above) | ((cells | side) & (below | above));
    }

    private void mark(int block, int colour, long matched, long vertical, long forward) {
        int at = block * WORDS + colour;
        words[at + LONE] ^= matched;
        words[at + VERTICAL] |= vertical;
        words[at + FORWARD] |= forward;
    }
}
