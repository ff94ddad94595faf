package io.gridmate.engine.internal.blossom;

import io.gridmate.engine.internal.Adjacency;
import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.CostQueue;
import io.gridmate.engine.internal.Matching;
import io.gridmate.engine.internal.Solution;
import java.util.function.IntPredicate;

/**
 * Finds a maximum matching for any steps, and the cells that some maximum matching leaves out.
 *
 * <p>After a {@link ForcedFirstStart}, each unmatched cell is the root of one {@link BlossomSearch}. A search either gains
 * a pair or retires the cells that it reached, so the failed ones share no cell, and their even cells are the missable
 * ones. If the start falls {@code k} pairs short on {@code n} cells with {@code m} steps between them, the time is
 * O((k + 1) m log n) at worst. What keeps it near linear in practice is the order of the {@link Frontier}.
 */
public final class BlossomMatcher {
    /** How often distances are measured in the time that searches take to cover the board once. */
    private static final int MEASURES_PER_BOARD = 16;

    private final StepMatching matching;
    private final PaddedGrid grid;
    private final BlossomSearch search;

    private BlossomMatcher(StepMatching matching, long[] free) {
        this.matching = matching;
        this.grid = matching.grid;
        this.search = new BlossomSearch(matching, free);
    }

    public static Solution solve(Adjacency adjacency, long[] free) {
        StepMatching matching = new StepMatching(adjacency);
        ForcedFirstStart.match(matching, free);
        BlossomMatcher matcher = new BlossomMatcher(matching, free);
        long[] unmatched = matching.unmatched(free);
        if (matching.grid.bipartite) {
            matcher.searchByColour(unmatched);
        } else {
            matcher.searchFrom(unmatched, unmatched);
        }
        return new Solution(matching, matcher.search.missable());
    }

    /** As {@link Matching#missable}, but the matching may change if it is not maximum. */
    static long[] missable(StepMatching matching, long[] free) {
        BlossomMatcher matcher = new BlossomMatcher(matching, free);
        matcher.retireAll(matching.unmatched(free));
        return matcher.search.missable();
    }

    /**
     * The most bytes that a board takes. Each place has a byte in a strategy, in a copy of it and in two arrays of a
     * search, and two ints if there can be blossoms. Each tile has three words, a distance and two lists while they
     * double. All that counts half as much again, because a generational heap keeps a third of its space for new objects.
     */
    public static long heapNeeded(Adjacency adjacency) {
        PaddedGrid grid = new PaddedGrid(adjacency);
        long perPlace = 4L + (grid.bipartite ? 0 : 2 * Integer.BYTES);
        long perTile = 3 * Long.BYTES + Integer.BYTES + 3 * (Long.BYTES + Integer.BYTES);
        long tiles = Frontier.tiles(grid);
        return (perPlace * grid.size + perTile * tiles) * 3 / 2
                + CostQueue.heapForCosts(tiles)
                + (long) grid.rows * grid.cols
                + 8192;
    }

    /**
     * Searches from each root that is still unmatched, and steers the searches towards the goals. Goals get used up, so
     * their distance is measured again each time the searches have done a certain amount of work.
     */
    private void searchFrom(long[] roots, long[] goals) {
        long nextMeasure = 0;
        for (int root = Bits.next(roots, 0); root >= 0; root = Bits.next(roots, root + 1)) {
            Bits.clear(goals, root);
            if (isUnmatched(root)) {
                if (search.frontier.removals() >= nextMeasure) {
                    search.frontier.raiseToDistanceFrom(keep(goals, this::isUnmatched));
                    nextMeasure = search.frontier.removals() + grid.size / MEASURES_PER_BOARD;
                }
                augmentOrRetire(root);
            }
        }
    }

    /** Every path joins the two colours. Searches from the one with fewer unmatched cells fail less often. */
    private void searchByColour(long[] unmatched) {
        long[] black = keep(unmatched.clone(), cell -> (cell / grid.cols + cell % grid.cols) % 2 == 0);
        long[] white = keep(unmatched, cell -> !Bits.get(black, cell));
        boolean fewerBlack = Bits.count(black) < Bits.count(white);
        long[] plentiful = fewerBlack ? white : black;
        searchFrom(fewerBlack ? black : white, plentiful);
        retireAll(keep(plentiful, this::isUnmatched));
    }

    /** Searches from cells at which no augmenting path starts if the matching is maximum. */
    private void retireAll(long[] roots) {
        for (int root = Bits.next(roots, 0); root >= 0; root = Bits.next(roots, root + 1)) {
            if (augmentOrRetire(root)) {
                throw Matching.notMaximum();
            }
        }
    }

    private boolean augmentOrRetire(int root) {
        boolean gained = search.augmentFrom(grid.placeOf(root));
        if (!gained) {
            search.retireReached();
        }
        return gained;
    }

    private boolean isUnmatched(int cell) {
        return matching.toPartner[grid.placeOf(cell)] == StepMatching.UNMATCHED;
    }

    /** Removes the unwanted cells from a set, and returns it. */
    private static long[] keep(long[] cells, IntPredicate wanted) {
        for (int cell = Bits.next(cells, 0); cell >= 0; cell = Bits.next(cells, cell + 1)) {
            if (!wanted.test(cell)) {
                Bits.clear(cells, cell);
            }
        }
        return cells;
    }
}
