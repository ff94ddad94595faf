package io.gridmate.engine.internal.matching;

import static io.gridmate.engine.internal.matching.Blocks.WEAR;
import static io.gridmate.engine.internal.matching.Blocks.WORDS;

/**
 * What steers the searches: each goes on from the least worn block that it has reached. A block starts as worn as it is
 * far from an unmatched cell, and every visit wears it more. Searches therefore head for their goals at first, and
 * later keep out of the regions that earlier ones have emptied or jammed. Wear affects speed, never the matching's size.
 *
 * <p>A block's word holds its wear above two flag bits, which belong to {@link Flood}.
 */
final class Wear {
    static final int FLAG_BITS = 2;
    /** In the unit of one row of cells. */
    static final long VISIT = 8 << FLAG_BITS;

    private static final long STEP_DOWN = 8 << FLAG_BITS;
    private static final long STEP_ACROSS = 12 << FLAG_BITS;
    private static final long FARTHEST = 1 << 20;

    private Wear() {}

    /** Sets each block's wear to its distance, through any traps, from one with an unmatched cell of this colour. */
    static void startAtDistanceFrom(Blocks blocks, int colour) {
        long[] words = blocks.words;
        words[Blocks.OUTSIDE * WORDS + WEAR] = FARTHEST;
        words[blocks.end * WORDS + WEAR] = FARTHEST;
        for (int row = 1; row < blocks.end; row += blocks.across) {
            long distance = FARTHEST;
            for (int block = row; block < row + blocks.across; block++) {
                long viaAbove = words[blocks.above(block) * WORDS + WEAR] + STEP_DOWN;
                distance = blocks.lone(block, colour) != 0 ? 0 : Math.min(distance + STEP_ACROSS, viaAbove);
                words[block * WORDS + WEAR] = Math.min(distance, FARTHEST);
            }
        }
        for (int row = blocks.end - blocks.across; row >= 1; row -= blocks.across) {
            long distance = FARTHEST;
            for (int block = row + blocks.across - 1; block >= row; block--) {
                long viaBelow = words[blocks.below(block) * WORDS + WEAR] + STEP_DOWN;
                distance = Math.min(words[block * WORDS + WEAR], Math.min(distance + STEP_ACROSS, viaBelow));
                words[block * WORDS + WEAR] = distance;
            }
        }
    }
}
