package io.gridmate.engine.internal.matching;

import static io.gridmate.engine.internal.matching.Blocks.COST;
import static io.gridmate.engine.internal.matching.Blocks.SEEN;
import static io.gridmate.engine.internal.matching.Blocks.WORDS;

/**
 * The order in which a search visits blocks: the cheapest first. A block's cost starts as its distance from an unmatched
 * cell, and grows with every visit. Early searches therefore head for unmatched cells, and later ones avoid the regions
 * that were searched often. Costs affect the speed, never the matching's size.
 *
 * <p>A block's word holds its cost above two flag bits.
 */
final class BlockCost {
    /** The current flood has been to the block. */
    static final long TOUCHED = 1;
    /** The block awaits a visit. */
    static final long QUEUED = 2;

    static final int FLAG_BITS = 2;

    /** The height of a block. Costs are in the unit of four rows of cells. */
    static final long STEP_DOWN = 2 << FLAG_BITS;

    private static final long STEP_ACROSS = 3 << FLAG_BITS;
    private static final long FARTHEST = 1 << 18;

    private BlockCost() {}

    /**
     * Raises each block's cost to at least its distance, through any traps, from one with an unmatched cell of this
     * colour. Call it between searches: it keeps the distances in each block's SEEN word, and leaves that zero.
     */
    static void raiseToDistanceFrom(Blocks blocks, int colour) {
        long[] words = blocks.words;
        for (int row = 1; row < blocks.end; row += blocks.across) {
            long distance = FARTHEST;
            for (int block = row; block < row + blocks.across; block++) {
                long viaAbove = row == 1 ? FARTHEST : words[blocks.above(block) * WORDS + SEEN] + STEP_DOWN;
                distance = blocks.lone(block, colour) != 0 ? 0 : Math.min(distance + STEP_ACROSS, viaAbove);
                words[block * WORDS + SEEN] = Math.min(distance, FARTHEST);
            }
        }
        for (int row = blocks.end - blocks.across; row >= 1; row -= blocks.across) {
            long distance = FARTHEST;
            for (int block = row + blocks.across - 1; block >= row; block--) {
                int below = blocks.below(block);
                long viaBelow = below == blocks.end ? FARTHEST : words[below * WORDS + SEEN] + STEP_DOWN;
                words[below * WORDS + SEEN] = 0;
                distance = Math.min(words[block * WORDS + SEEN], Math.min(distance + STEP_ACROSS, viaBelow));
                words[block * WORDS + SEEN] = row == 1 ? 0 : distance;
                words[block * WORDS + COST] = Math.max(words[block * WORDS + COST], distance);
            }
        }
    }
}
