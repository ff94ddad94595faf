package io.gridmate.engine.internal.matching;

import static io.gridmate.engine.internal.matching.BlockCost.QUEUED;
import static io.gridmate.engine.internal.matching.BlockCost.TOUCHED;
import static io.gridmate.engine.internal.matching.Blocks.ABOVE;
import static io.gridmate.engine.internal.matching.Blocks.BELOW;
import static io.gridmate.engine.internal.matching.Blocks.COST;
import static io.gridmate.engine.internal.matching.Blocks.EAST_EDGE;
import static io.gridmate.engine.internal.matching.Blocks.FAR_SEEDS;
import static io.gridmate.engine.internal.matching.Blocks.FORWARD;
import static io.gridmate.engine.internal.matching.Blocks.FROM_FORWARD;
import static io.gridmate.engine.internal.matching.Blocks.FROM_VERTICAL;
import static io.gridmate.engine.internal.matching.Blocks.LONE;
import static io.gridmate.engine.internal.matching.Blocks.NEAR_SEEDS;
import static io.gridmate.engine.internal.matching.Blocks.OPEN;
import static io.gridmate.engine.internal.matching.Blocks.SEEN;
import static io.gridmate.engine.internal.matching.Blocks.SIDE;
import static io.gridmate.engine.internal.matching.Blocks.TWIN;
import static io.gridmate.engine.internal.matching.Blocks.VERTICAL;
import static io.gridmate.engine.internal.matching.Blocks.WEST_EDGE;
import static io.gridmate.engine.internal.matching.Blocks.WORDS;

/**
 * Spreads along alternating paths, a block at a time. From cells of the <em>near</em> colour it steps to every open
 * neighbour, which has the <em>far</em> colour, and on to that cell's partner. A far cell is closed as it is reached
 * and remembers where the flood came from, so the cells reached form trees. A subclass chooses the order of the blocks.
 */
abstract sealed class Flood permits PathSearch, Retirement, GoalDistances {
    static final long ALL = -1L;

    final Blocks blocks;
    final long[] words;
    final int farColour;
    private final int nearColour;
    private final long westRows;

    Flood(Blocks blocks, int nearColour) {
        this.blocks = blocks;
        this.words = blocks.words;
        this.nearColour = nearColour;
        this.farColour = 1 - nearColour;
        this.westRows = Blocks.westRows(nearColour);
    }

    /** Notes that a block has seeds and awaits a visit. It is not noted again until it has had one. */
    abstract void enqueue(int block);

    /** Starts from the block's unmatched near cells. */
    final void rootAt(int block) {
        passTo(block, 0, blocks.lone(block, nearColour), 0, 0);
    }

    /** Removes the flood's marks from a block. Of the cells that it closed there, those in the mask open again. */
    final void clear(int block, long reopened) {
        int at = block * WORDS;
        words[at + OPEN + farColour] |= words[at + SEEN] & reopened;
        words[at + SEEN] = 0;
        words[at + FAR_SEEDS] = 0;
        words[at + NEAR_SEEDS] = 0;
        words[at + FROM_VERTICAL] = 0;
        words[at + FROM_FORWARD] = 0;
        words[at + COST] &= ~(TOUCHED | QUEUED);
    }

    /** Follows the block's seeds as far as they go inside it. Returns the unmatched far cells that this finds. */
    final long visit(int block) {
        int at = block * WORDS;
        long far = words[at + FAR_SEEDS];
        long near = words[at + NEAR_SEEDS];
        words[at + FAR_SEEDS] = 0;
        words[at + NEAR_SEEDS] = 0;
        words[at + COST] &= ~QUEUED;

        long wasOpen = words[at + OPEN + farColour];
        long lone = words[at + LONE + farColour];
        long vertical = words[at + VERTICAL + farColour];
        long forward = words[at + FORWARD + farColour];
        long matchedTwin = ~(vertical | forward);
        long matchedWest = forward & ~vertical & ~westRows;
        long matchedEast = forward & ~vertical & westRows;
        long matchedAbove = vertical & ~forward;
        long matchedBelow = vertical & forward;

        long twinExits = blocks.exits(block, nearColour, TWIN);
        long sideExits = blocks.exits(block, nearColour, SIDE);
        long upExits = blocks.exits(block, nearColour, ABOVE);
        long downExits = blocks.exits(block, nearColour, BELOW);

        long matchedWestInside = matchedWest & ~WEST_EDGE;
        long matchedEastInside = matchedEast & ~EAST_EDGE;
        long westExitsInside = sideExits & westRows & ~WEST_EDGE;
        long eastExitsInside = sideExits & ~westRows & ~EAST_EDGE;

        long open = wasOpen;
        long farSeeds = far;
        long fromVertical = 0;
        long fromForward = 0;
        while ((far & lone) == 0) {
            near |= (far & matchedTwin)
                    | ((far & matchedWestInside) >>> 1)
                    | ((far & matchedEastInside) << 1)
                    | ((far & matchedAbove) >>> 8)
                    | ((far & matchedBelow) << 8);
            long fromSide = ((near & westExitsInside) >>> 1) | ((near & eastExitsInside) << 1);
            long fromAbove = (near & downExits) << 8;
            long fromBelow = (near & upExits) >>> 8;
            far = ((near & twinExits) | fromSide | fromAbove | fromBelow) & open;
            if (far == 0) {
                break;
            }
            open ^= far;
            fromVertical |= far & (fromAbove | fromBelow);
            fromForward |= far & (fromBelow | (fromSide & ~fromAbove));
        }
        words[at + OPEN + farColour] = open;
        words[at + SEEN] |= wasOpen ^ open;
        words[at + FROM_VERTICAL] |= fromVertical;
        words[at + FROM_FORWARD] |= fromForward;
        if (far != 0) {
            return far & lone;
        }

        far = farSeeds | (wasOpen ^ open);
        passTo(blocks.above(block), (near & upExits) << 56, (far & matchedAbove) << 56, ALL, ALL);
        passTo(blocks.below(block), (near & downExits) >>> 56, (far & matchedBelow) >>> 56, ALL, 0);
        near &= sideExits;
        passTo(block - 1, (near & westRows & WEST_EDGE) << 7, (far & matchedWest & WEST_EDGE) << 7, 0, ALL);
        passTo(block + 1, (near & ~westRows & EAST_EDGE) >>> 7, (far & matchedEast & EAST_EDGE) >>> 7, 0, ALL);
        return 0;
    }

    /** Hands a block the far cells that the flood touches there, and the near cells that dominoes carry it to. */
    private void passTo(int block, long touching, long near, long fromVertical, long fromForward) {
        int at = block * WORDS;
        long far = touching & words[at + OPEN + farColour];
        if ((far | near) == 0) {
            return;
        }
        words[at + OPEN + farColour] ^= far;
        words[at + SEEN] |= far;
        words[at + FAR_SEEDS] |= far;
        words[at + NEAR_SEEDS] |= near;
        words[at + FROM_VERTICAL] |= far & fromVertical;
        words[at + FROM_FORWARD] |= far & fromForward;
        if ((words[at + COST] & QUEUED) == 0) {
            words[at + COST] |= QUEUED;
            enqueue(block);
        }
    }
}
