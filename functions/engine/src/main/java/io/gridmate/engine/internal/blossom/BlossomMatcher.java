package io.gridmate.engine.internal.blossom;

import io.gridmate.engine.internal.Adjacency;
import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.CostQueue;
import io.gridmate.engine.internal.Matching;
import io.gridmate.engine.internal.Solution;
import java.util.Optional;

/**
 * Finds a maximum matching for any steps, and the cells that some maximum matching leaves out.
 *
 * <p>After a {@link ForcedFirstStart}, {@link PushRelabel} does the rest where every step changes colour. Otherwise each
 * unmatched cell is the root of one {@link BlossomSearch}. A search either gains a pair or retires the cells that it
 * reached, so the failed ones share no cell, and their even cells are the missable ones.
 *
 * <p>If the start falls {@code k} pairs short on {@code n} cells with {@code m} steps between them, the time is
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
        this.search = new BlossomSearch(matching, free, new Frontier(grid, 1));
    }

    public static Solution solve(Adjacency adjacency, long[] free) {
        StepMatching matching = new StepMatching(adjacency);
        ForcedFirstStart.match(matching, free);
        Optional<long[]> missable =
                matching.grid.bipartite ? new PushRelabel(matching, free).complete() : Optional.empty();
        return new Solution(
                matching,
                missable.orElseGet(() -> new BlossomMatcher(matching, free).complete(matching.unmatched(free))));
    }

    /** As {@link Matching#missable}, but the matching may change if it is not maximum. */
    static long[] missable(StepMatching matching, long[] free) {
        BlossomMatcher matcher = new BlossomMatcher(matching, free);
        long[] roots = matching.unmatched(free);
        for (int root = Bits.next(roots, 0); root >= 0; root = Bits.next(roots, root + 1)) {
            if (matcher.augmentOrRetire(root)) {
                throw Matching.notMaximum();
            }
        }
        return matcher.search.missable();
    }

    /**
     * The most bytes that a board takes. Each place has a byte in a strategy, one in a copy of it, two for a search
     * or a label, and two ints if there can be blossoms. Each tile has three words, a distance and two lists while they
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
     * Searches from each root that is still unmatched, and steers the searches towards the other roots. Those get used
     * up, so their distance is measured again each time the searches have done a certain amount of work.
     */
    private long[] complete(long[] roots) {
        long nextMeasure = 0;
        for (int root = Bits.next(roots, 0); root >= 0; root = Bits.next(roots, root + 1)) {
            Bits.clear(roots, root);
            if (isUnmatched(root)) {
                if (search.frontier.removals() >= nextMeasure) {
                    search.frontier.raiseToDistanceFrom(Bits.keep(roots, this::isUnmatched));
                    nextMeasure = search.frontier.removals() + grid.size / MEASURES_PER_BOARD;
                }
                augmentOrRetire(root);
            }
        }
        return search.missable();
    }

    private boolean augmentOrRetire(int root) {
        boolean gained = search.augmentFrom(grid.placeOf(root), Long.MAX_VALUE) == BlossomSearch.GAINED;
        if (!gained) {
            search.retireReached();
        }
        return gained;
    }

    private boolean isUnmatched(int cell) {
        return matching.toPartner[grid.placeOf(cell)] == StepMatching.UNMATCHED;
    }
}
