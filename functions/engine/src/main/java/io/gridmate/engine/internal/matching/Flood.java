package io.gridmate.engine.internal.matching;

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

import io.gridmate.engine.internal.BlockQueue;
import java.util.Arrays;

/**
 * A search along alternating paths, a block at a time. From cells of the <em>near</em> colour it steps to every open
 * neighbour, which has the <em>far</em> colour, and on to that cell's partner. A far cell is closed as it is reached
 * and remembers where the search came from, so the cells reached form trees.
 */
final class Flood {
    /** Every cell that can be reached is closed, and none is unmatched. */
    static final int EXHAUSTED = -1;
    /** The search came to a block that it may not visit. */
    static final int LEFT_BAND = -2;

    private static final long ALL = -1L;
    private static final long TOUCHED = 1;
    private static final long QUEUED = 2;

    private final Blocks blocks;
    private final long[] words;
    private final int nearColour;
    private final int farColour;
    private final long westRows;
    private final BlockQueue queue = new BlockQueue();
    private int[] touched = new int[64];
    private int touchedCount;
    private long visits;

    Flood(Blocks blocks, int nearColour) {
        this.blocks = blocks;
        this.words = blocks.words;
        this.nearColour = nearColour;
        this.farColour = 1 - nearColour;
        this.westRows = Blocks.westRows(nearColour);
    }

    /** Makes the block's unmatched near cells roots of the next search. */
    void rootAt(int block) {
        passTo(block, 0, blocks.lone(block, nearColour), 0, 0);
    }

    /** Returns an unmatched far cell as {@code 64 * block + bit}, or {@link #EXHAUSTED}, or {@link #LEFT_BAND}. */
    int search(Band allowed) {
        while (!queue.isEmpty()) {
            int block = queue.remove();
            if (!allowed.contains(block)) {
                return LEFT_BAND;
            }
            visits++;
            long found = visit(block);
            if (found != 0) {
                return 64 * block + Long.numberOfTrailingZeros(found);
            }
        }
        return EXHAUSTED;
    }

    /** The visits of all searches so far. */
    long visits() {
        return visits;
    }

    int blocksTouched() {
        return touchedCount;
    }

    /** Ends the search and opens its cells again. */
    void reopen() {
        end(ALL);
    }

    /** Ends the search and leaves its cells closed for good. */
    void retire() {
        end(0);
    }

    private void end(long reopened) {
        for (int i = 0; i < touchedCount; i++) {
            int at = touched[i] * WORDS;
            words[at + OPEN + farColour] |= words[at + SEEN] & reopened;
            words[at + SEEN] = 0;
            words[at + FAR_SEEDS] = 0;
            words[at + NEAR_SEEDS] = 0;
            words[at + FROM_VERTICAL] = 0;
            words[at + FROM_FORWARD] = 0;
            words[at + COST] &= ~(TOUCHED | QUEUED);
        }
        touchedCount = 0;
        queue.clear();
    }

    /** Follows the block's seeds as far as they go inside it. Returns the unmatched far cells that this finds. */
    private long visit(int block) {
        int at = block * WORDS;
        long far = words[at + FAR_SEEDS];
        long near = words[at + NEAR_SEEDS];
        words[at + FAR_SEEDS] = 0;
        words[at + NEAR_SEEDS] = 0;
        words[at + COST] += BlockCost.VISIT - QUEUED;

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

        long open = wasOpen;
        long farSeeds = far;
        long fromVertical = 0;
        long fromForward = 0;
        while ((far & lone) == 0) {
            near |= (far & matchedTwin)
                    | ((far & matchedWest & ~WEST_EDGE) >>> 1)
                    | ((far & matchedEast & ~EAST_EDGE) << 1)
                    | ((far & matchedAbove) >>> 8)
                    | ((far & matchedBelow) << 8);
            long fromSide = Blocks.sideways(near & sideExits, westRows);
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

    /** Hands a block the far cells that the search touches there, and the near cells that dominoes carry it to. */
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
        long cost = words[at + COST];
        if ((cost & QUEUED) == 0) {
            enqueue(block, cost);
        }
    }

    private void enqueue(int block, long cost) {
        words[block * WORDS + COST] = cost | TOUCHED | QUEUED;
        if (touchedCount == touched.length) {
            touched = Arrays.copyOf(touched, 2 * touchedCount);
        }
        touched[touchedCount] = block;
        touchedCount += (int) (~cost & TOUCHED);
        queue.add(block, cost >>> BlockCost.FLAG_BITS);
    }
}
