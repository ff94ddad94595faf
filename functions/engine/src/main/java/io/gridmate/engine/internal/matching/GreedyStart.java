package io.gridmate.engine.internal.matching;

import static io.gridmate.engine.internal.matching.Blocks.ABOVE;
import static io.gridmate.engine.internal.matching.Blocks.BELOW;
import static io.gridmate.engine.internal.matching.Blocks.EAST_EDGE;
import static io.gridmate.engine.internal.matching.Blocks.EVEN_ROWS;
import static io.gridmate.engine.internal.matching.Blocks.FORWARD;
import static io.gridmate.engine.internal.matching.Blocks.LONE;
import static io.gridmate.engine.internal.matching.Blocks.SIDE;
import static io.gridmate.engine.internal.matching.Blocks.TWIN;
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
        matchWithin(block, laterNeighboured(block, 0), laterNeighboured(block, 1));
    }

    /** Pairs cells of this colour with cells that the blocks above and to the west left unmatched. */
    private void matchWithEarlierBlocks(int block, int colour) {
        int other = 1 - colour;
        int above = blocks.above(block);
        long top = leaving(block, colour, ABOVE) & (blocks.lone(above, other) >>> 56);
        if (top != 0) {
            mark(block, colour, top, top, 0);
            mark(above, other, top << 56, top << 56, top << 56);
        }
        int west = block - 1;
        long left = leaving(block, colour, SIDE) & westRows(colour) & WEST_EDGE & (blocks.lone(west, other) >>> 7);
        if (left != 0) {
            mark(block, colour, left, 0, left);
            mark(west, other, left << 7, 0, left << 7);
        }
    }

    /** The cells of this colour that could still find a partner in the block below or to the east. */
    private long laterNeighboured(int block, int colour) {
        long below = blocks.lone(blocks.below(block), 1 - colour) << 56;
        long east = (blocks.lone(block + 1, 1 - colour) << 7) & EAST_EDGE & ~westRows(colour);
        return (below & blocks.exits(block, colour, BELOW)) | (east & blocks.exits(block, colour, SIDE));
    }

    /** The unmatched cells of this colour that no wall stops from going this way. */
    private long leaving(int block, int colour, int way) {
        return blocks.lone(block, colour) & blocks.exits(block, colour, way);
    }

    /** Colour 0 is called black here. Runs until no two unmatched cells of the block touch. */
    private void matchWithin(int block, long blackCanWait, long whiteCanWait) {
        int at = block * WORDS;
        long black = words[at + LONE];
        long white = words[at + LONE + 1];
        long toSide = 0; // The new dominoes, each marked at its black cell.
        long toBelow = 0;
        long toAbove = 0;
        while (true) {
            long blackTouching = black & neighbours(white, block, 1);
            if (blackTouching == 0) {
                break;
            }
            long whiteTouching = white & neighbours(black, block, 0);
            long blackChoosers = blackTouching & ~(sharedNeighbours(white, block, 1) | blackCanWait);
            long whiteChoosers = whiteTouching & ~(sharedNeighbours(black, block, 0) | whiteCanWait);
            if ((blackChoosers | whiteChoosers) == 0) {
                long topRow = 0xFFL << (Long.numberOfTrailingZeros(blackTouching | whiteTouching) & 56);
                blackChoosers = topRow;
                whiteChoosers = topRow;
            }
            long paired = black & white & (blackChoosers | whiteChoosers) & blocks.exits(block, 0, TWIN);
            black ^= paired;
            white ^= paired;
            paired = black & sideways(white, ~EVEN_ROWS) & (blackChoosers | sideways(whiteChoosers, ~EVEN_ROWS));
            paired &= blocks.exits(block, 0, SIDE);
            black ^= paired;
            white ^= sideways(paired, EVEN_ROWS);
            toSide |= paired;
            paired = black & (white >>> 8) & (blackChoosers | (whiteChoosers >>> 8)) & blocks.exits(block, 0, BELOW);
            black ^= paired;
            white ^= paired << 8;
            toBelow |= paired;
            paired = black & (white << 8) & (blackChoosers | (whiteChoosers << 8)) & blocks.exits(block, 0, ABOVE);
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

    /** The cells of the block that touch any of these, which have this colour. */
    private long neighbours(long cells, int block, int colour) {
        return (cells & blocks.exits(block, colour, TWIN))
                | sideways(cells & blocks.exits(block, colour, SIDE), westRows(colour))
                | ((cells & blocks.exits(block, colour, BELOW)) << 8)
                | ((cells & blocks.exits(block, colour, ABOVE)) >>> 8);
    }

    /** Likewise those that touch two or more. */
    private long sharedNeighbours(long cells, int block, int colour) {
        long twin = cells & blocks.exits(block, colour, TWIN);
        long side = sideways(cells & blocks.exits(block, colour, SIDE), westRows(colour));
        long below = (cells & blocks.exits(block, colour, BELOW)) << 8;
        long above = (cells & blocks.exits(block, colour, ABOVE)) >>> 8;
        return (twin & side) | (below & above) | ((twin | side) & (below | above));
    }

    private void mark(int block, int colour, long matched, long vertical, long forward) {
        int at = block * WORDS + colour;
        words[at + LONE] ^= matched;
        words[at + VERTICAL] |= vertical;
        words[at + FORWARD] |= forward;
    }
}
