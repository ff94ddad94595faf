package io.gridmate.engine.internal.matching;

import static io.gridmate.engine.internal.matching.BlockCost.TOUCHED;
import static io.gridmate.engine.internal.matching.Blocks.COST;
import static io.gridmate.engine.internal.matching.Blocks.WORDS;

import io.gridmate.engine.internal.CostQueue;
import io.gridmate.engine.internal.IntList;

/** A flood that looks for an augmenting path. It visits the cheapest block first, and stops at an unmatched far cell. */
final class PathSearch extends Flood {
    /** Every cell that can be reached is closed, and none is unmatched. */
    static final int EXHAUSTED = -1;
    /** The search came to a block that it may not visit. */
    static final int LEFT_BAND = -2;

    private final CostQueue queue;
    private final IntList touched = new IntList();
    private long visits;
    private long visitCost = BlockCost.STEP_DOWN;

    PathSearch(Blocks blocks, int nearColour) {
        super(blocks, nearColour);
        this.queue = new CostQueue(blocks.end);
    }

    /**
     * Searches from the unmatched near cells of a block. Returns an unmatched far cell as {@code 64 * block + bit}, or
     * {@link #EXHAUSTED}, or {@link #LEFT_BAND}.
     */
    int from(int roots, Band allowed) {
        rootAt(roots);
        while (!queue.isEmpty()) {
            int block = queue.remove();
            if (!allowed.contains(block)) {
                return LEFT_BAND;
            }
            visits++;
            words[block * WORDS + COST] += visitCost;
            long found = visit(block);
            if (found != 0) {
                return 64 * block + Long.numberOfTrailingZeros(found);
            }
        }
        return EXHAUSTED;
    }

    @Override
    void enqueue(int block) {
        long cost = words[block * WORDS + COST];
        words[block * WORDS + COST] = cost | TOUCHED;
        touched.addIf(block, (int) (~cost & TOUCHED));
        queue.add(block, cost >>> BlockCost.FLAG_BITS);
    }

    /** Sets what each later visit adds to its block's cost. */
    void chargePerVisit(long cost) {
        visitCost = cost;
    }

    /** The visits of all searches so far. */
    long visits() {
        return visits;
    }

    int blocksTouched() {
        return touched.size();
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
        for (int i = 0; i < touched.size(); i++) {
            clear(touched.get(i), reopened);
        }
        touched.clear();
        queue.clear();
    }
}
