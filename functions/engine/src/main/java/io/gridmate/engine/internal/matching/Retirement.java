package io.gridmate.engine.internal.matching;

import static io.gridmate.engine.internal.matching.BlockCost.QUEUED;
import static io.gridmate.engine.internal.matching.Blocks.COST;
import static io.gridmate.engine.internal.matching.Blocks.WORDS;

import io.gridmate.engine.internal.IntQueue;

/**
 * Closes every cell that alternating paths reach from the unmatched cells of one colour, once the matching is maximum.
 * It sweeps a band in reading order, and then goes back to the blocks that got new seeds behind the sweep.
 */
final class Retirement extends Flood {
    private final IntQueue behind = new IntQueue();
    private final Band band;
    private final Band interior;
    private int swept;

    Retirement(Blocks blocks, Band band, int colour) {
        super(blocks, colour);
        this.band = band;
        this.interior = band.interior(blocks);
    }

    /** Makes seeds of the band's unmatched cells. */
    Retirement rooted() {
        for (int block = band.first(); block < band.end(); block++) {
            rootAt(block);
        }
        return this;
    }

    /** Follows all seeds, but for those next to another band, which wait for a sweep of the whole board. */
    void sweep() {
        for (swept = interior.first(); swept < interior.end(); swept++) {
            if ((words[swept * WORDS + COST] & QUEUED) != 0) {
                follow(swept);
            }
        }
        while (!behind.isEmpty()) {
            follow(behind.remove());
        }
    }

    @Override
    void enqueue(int block) {
        if (block <= swept && interior.contains(block)) {
            behind.add(block);
        }
    }

    private void follow(int block) {
        if (visit(block) != 0) {
            throw new AssertionError("an augmenting path is left");
        }
    }
}
