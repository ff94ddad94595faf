package io.gridmate.engine.internal.matching;

/**
 * Matches or retires the roots of one band, in reading order. A search that comes to another band is abandoned, and
 * once such searches have touched as many blocks as the band has, the remaining roots are left for a wider band.
 *
 * <p>It also watches for searches that stray. Straight distances mislead them where walls are long or a passage is
 * nearly full, and then it pays to measure {@link GoalDistances}.
 */
final class BandMatcher {
    /** A search that goes straight along its path makes about one visit for this many dominoes. */
    private static final int DOMINOES_PER_VISIT = 3;
    /**
     * Stray visits per block before distances are first measured. Random boards make fewer and would be slowed down.
     */
    private static final int STRAYS_AT_FIRST = 24;
    /** Likewise once the bands have merged, which leaves little to do on a random board. */
    private static final int STRAYS_AFTER_MERGING = 10;
    /** Likewise between measurements, each of which takes as long as about three visits per block. */
    private static final int STRAYS_BETWEEN = 4;
    /** A small board is quickly done however its searches stray. */
    private static final int STRAYS_IGNORED = 65_536;
    /** A path uses up the way that was measured, so the next search must be pushed further aside. */
    private static final long MEASURED_VISIT_COST = 4 * BlockCost.STEP_DOWN;

    private final BandWorkers workers;
    private final Blocks blocks;
    private final Band band;
    private final Band interior;
    private final int rootColour;
    private final PathSearch search;
    private final Augmenter augmenter;

    private int nextBlock;
    private int spareAbandonedBlocks;
    private long spareStrays;

    BandMatcher(Blocks blocks, Band band, int rootColour, BandWorkers workers) {
        this.workers = workers;
        this.blocks = blocks;
        this.band = band;
        this.interior = band.interior(blocks);
        this.rootColour = rootColour;
        this.search = new PathSearch(blocks, rootColour);
        this.augmenter = new Augmenter(blocks, rootColour);
        this.nextBlock = interior.first();
        this.spareAbandonedBlocks = interior.size();
        boolean merged = band.size() == Band.whole(blocks).size() && Band.mostFor(blocks) > 1;
        long straysPerBlock = merged ? STRAYS_AFTER_MERGING : STRAYS_AT_FIRST;
        this.spareStrays = straysPerBlock * band.size() + STRAYS_IGNORED;
    }

    void finish() {
        finishWithin(Long.MAX_VALUE);
    }

    /** Pauses between two blocks once this many visits are exceeded. Returns whether it got through all blocks. */
    boolean finishWithin(long visits) {
        while (nextBlock < interior.end() && spareAbandonedBlocks >= 0 && search.visits() <= visits) {
            matchRoots(nextBlock++);
        }
        return nextBlock == interior.end();
    }

    private void matchRoots(int block) {
        while (blocks.roots(block, rootColour) != 0) {
            workers.checkCancellation();
            if (spareStrays < 0) {
                measureDistances();
            }
            long visitsBefore = search.visits();
            int found = search.from(block, interior);
            if (found == PathSearch.EXHAUSTED) {
                search.retire();
                blocks.retireRoots(block, rootColour);
                return;
            }
            if (found == PathSearch.LEFT_BAND) {
                spareAbandonedBlocks -= search.blocksTouched();
                search.reopen();
                return;
            }
            int dominoes = augmenter.augmentFrom(found);
            search.reopen();
            spareStrays -= Math.max(0, search.visits() - visitsBefore - dominoes / DOMINOES_PER_VISIT);
        }
    }

    private void measureDistances() {
        GoalDistances.measure(blocks, band, 1 - rootColour);
        search.chargePerVisit(MEASURED_VISIT_COST);
        spareStrays = (long) STRAYS_BETWEEN * band.size();
    }
}
