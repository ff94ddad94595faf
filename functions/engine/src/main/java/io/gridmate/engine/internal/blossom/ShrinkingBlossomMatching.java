package io.gridmate.engine.internal.blossom;

import static io.gridmate.engine.internal.blossom.BlossomSearch.FAILED;
import static io.gridmate.engine.internal.blossom.BlossomSearch.GAINED;
import static io.gridmate.engine.internal.blossom.StepMatching.UNMATCHED;

import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.IntQueue;
import io.gridmate.engine.internal.Matching;
import io.gridmate.engine.internal.ShrinkingMatching;

/**
 * Keeps a matching maximum under any steps. A cell can be left out exactly when its partner can find another.
 *
 * <p>A search from the partner may cover the whole board before it fails. So it takes turns with searches from the other
 * unmatched cells, at which its path would have to end. Those that fail stay retired until the game comes to their
 * cells, so few are left to try, and the answer costs about as much as the cheaper of the two sides.
 */
final class ShrinkingBlossomMatching implements ShrinkingMatching {
    /** Each turn starts afresh, so budgets grow fast. The ends get less, since most of them are in small pockets. */
    private static final int FIRST_BUDGET = 128;

    private final long[] cells;
    private final StepMatching matching;
    private final PaddedGrid grid;
    private final BlossomSearch search;
    /** Every unmatched place that is not retired, and some that have since been matched, taken or retired. */
    private final IntQueue ends = new IntQueue();

    private final IntQueue revived = new IntQueue();
    /** The partners' budgets since the ends last gave an answer. Each time it doubles, the ends get a longer turn. */
    private long wasted;

    /** Copies the cells, and takes over their maximum matching. */
    ShrinkingBlossomMatching(long[] cells, StepMatching maximum) {
        this.cells = cells.clone();
        this.matching = maximum;
        this.grid = maximum.grid;
        this.search = new BlossomSearch(maximum, cells, new Frontier(grid, 0));
        long[] unmatched = maximum.unmatched(cells);
        for (int cell = Bits.next(unmatched, 0); cell >= 0; cell = Bits.next(unmatched, cell + 1)) {
            ends.add(grid.placeOf(cell));
        }
    }

    @Override
    public boolean contains(int cell) {
        return Bits.get(cells, cell);
    }

    @Override
    public int remove(int cell) {
        int place = grid.placeOf(cell);
        Bits.clear(cells, cell);
        revive(place);
        search.close(place);
        if (matching.toPartner[place] == UNMATCHED) {
            return Matching.NONE;
        }
        int partner = matching.unpair(place);
        ends.add(partner);
        return grid.cellAt(partner);
    }

    @Override
    public boolean uncover(int cell) {
        int place = grid.placeOf(cell);
        int direction = matching.toPartner[place];
        if (direction == UNMATCHED) {
            return true;
        }
        revive(place);
        search.close(place);
        boolean rematched = rematch(matching.unpair(place));
        if (!rematched) {
            matching.pair(place, direction);
        }
        revive(place);
        return rematched;
    }

    /** The matching was maximum until this place lost its partner, so any path from one of the ends leads to it. */
    private boolean rematch(int place) {
        for (long budget = FIRST_BUDGET; ; budget *= 8) {
            int outcome = search.augmentFrom(place, search.frontier.removals() + budget);
            search.reopenReached();
            if (outcome >= 0) {
                long before = wasted;
                wasted += budget;
                long share = (Long.highestOneBit(wasted) > before ? wasted : budget) / 4;
                outcome = augmentFromEnds(place, search.frontier.removals() + share);
                wasted = outcome < 0 ? 0 : wasted;
            }
            if (outcome < 0) {
                return outcome == GAINED;
            }
        }
    }

    /**
     * Both sides may be small pockets that reach the rest of the board through one pair. So an end whose search gives up
     * moves to where it got: that turns such a pair round, and shuts the other side in.
     */
    private int augmentFromEnds(int goal, long limit) {
        while (!ends.isEmpty()) {
            int end = ends.remove();
            if (end != goal && matching.toPartner[end] == UNMATCHED && search.isOpen(end)) {
                int outcome = search.augmentFrom(end, limit);
                if (outcome >= 0) {
                    search.moveRootTo(outcome);
                    ends.add(outcome);
                }
                if (outcome != FAILED) {
                    return outcome;
                }
                search.retireReached();
            }
        }
        return FAILED;
    }

    /** Opens a place, and every retired pair that a path could then leave: no missable cell may touch an open one. */
    private void revive(int start) {
        revivePair(start);
        while (!revived.isEmpty()) {
            int place = revived.remove();
            for (int offset : grid.offsets) {
                if (search.isMissable(place + offset)) {
                    revivePair(place + offset);
                }
            }
        }
    }

    private void revivePair(int place) {
        search.open(place);
        revived.add(place);
        if (matching.toPartner[place] == UNMATCHED) {
            ends.add(place);
        } else {
            search.open(matching.partnerOf(place));
            revived.add(matching.partnerOf(place));
        }
    }
}
