package io.gridmate.engine.internal.matching;

import static io.gridmate.engine.internal.matching.BlockCost.STEP_DOWN;
import static io.gridmate.engine.internal.matching.BlockCost.TOUCHED;
import static io.gridmate.engine.internal.matching.Blocks.COST;
import static io.gridmate.engine.internal.matching.Blocks.OPEN;
import static io.gridmate.engine.internal.matching.Blocks.SEEN;
import static io.gridmate.engine.internal.matching.Blocks.WORDS;

import io.gridmate.engine.internal.IntQueue;

/**
 * Sets each block's cost to its distance from a goal along alternating paths, which unlike a straight line go round
 * walls and avoid dead ends. It floods backwards from all goals at once, breadth first, in linear time. This is the
 * global relabelling of push-relabel, with a label per block.
 */
final class GoalDistances extends Flood {
    private static final int END_OF_WAVE = -1;

    private final IntQueue queue = new IntQueue();
    private final Band band;

    private GoalDistances(Blocks blocks, Band band, int goalColour) {
        super(blocks, goalColour);
        this.band = band;
    }

    /** The goals are the band's unmatched cells of this colour. Call it between searches. */
    static void measure(Blocks blocks, Band band, int goalColour) {
        GoalDistances flood = new GoalDistances(blocks, band, goalColour);
        flood.start();
        flood.finish(flood.spread());
    }

    @Override
    void enqueue(int block) {
        queue.add(block);
    }

    /** Unmatched far cells are closed meanwhile, so that the flood goes round them instead of stopping there. */
    private void start() {
        for (int block = band.first(); block < band.end(); block++) {
            long roots = blocks.roots(block, farColour);
            words[block * WORDS + OPEN + farColour] ^= roots;
            words[block * WORDS + SEEN] |= roots;
            rootAt(block);
        }
    }

    /** Gives each block the distance of the first wave that comes to it. Returns a distance beyond them all. */
    private long spread() {
        Band interior = band.interior(blocks);
        long distance = 0;
        for (; !queue.isEmpty(); distance += STEP_DOWN) {
            queue.add(END_OF_WAVE);
            for (int block = queue.remove(); block != END_OF_WAVE; block = queue.remove()) {
                if (interior.contains(block)) {
                    visit(block);
                    settle(block, distance);
                }
            }
        }
        return distance;
    }

    private void finish(long beyondAll) {
        for (int block = band.first(); block < band.end(); block++) {
            settle(block, beyondAll);
            clear(block, ALL);
        }
    }

    /** The block must not be waiting for a visit that is still to come, since this forgets that it is. */
    private void settle(int block, long distance) {
        if ((words[block * WORDS + COST] & TOUCHED) == 0) {
            words[block * WORDS + COST] = distance | TOUCHED;
        }
    }
}
