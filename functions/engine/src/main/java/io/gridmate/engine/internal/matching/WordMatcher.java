package io.gridmate.engine.internal.matching;

import io.gridmate.engine.internal.Adjacency;
import io.gridmate.engine.internal.Cancellation;
import io.gridmate.engine.internal.Dominoes;
import io.gridmate.engine.internal.Solution;

/**
 * Solves side steps on a board that fits in one word, with its bits as they are. It makes one breadth-first search for
 * each domino that a greedy start misses. A domino, or a place for one, is marked at its first cell in reading order.
 */
public final class WordMatcher {
    private static final long EVEN_BITS = 0x5555555555555555L;

    private final int cols;
    private final long topRow;
    private final long black;
    private final long evenColumns;
    private final long placesAcross;
    private final long placesDown;

    private long lone;
    private long across;
    private long down;

    private WordMatcher(int rows, int cols, long free) {
        long firstColumn = 0;
        long oddRowStarts = 0;
        for (int row = 0; row < rows; row++) {
            firstColumn |= 1L << (row * cols);
            oddRowStarts |= (row & 1L) << (row * cols);
        }
        this.cols = cols;
        this.topRow = (1L << cols) - 1;
        this.lone = free;
        this.evenColumns = firstColumn * (EVEN_BITS & topRow);
        this.black = evenColumns ^ (oddRowStarts * topRow);
        this.placesAcross = free & ((free & ~firstColumn) >>> 1);
        this.placesDown = free & (free >>> cols);
    }

    public static boolean fits(Adjacency adjacency) {
        return adjacency.rows * adjacency.cols <= Long.SIZE && adjacency.cols < Long.SIZE && !adjacency.hasWalls();
    }

    public static Solution solve(Adjacency adjacency, long[] free) {
        Cancellation.check();
        WordMatcher matcher = new WordMatcher(adjacency.rows, adjacency.cols, free[0]);
        matcher.matchGreedily();
        long[] missable = new long[free.length];
        long[] across = new long[free.length];
        long[] down = new long[free.length];
        missable[0] = matcher.matchAll();
        across[0] = matcher.across;
        down[0] = matcher.down;
        return new Solution(new Dominoes(adjacency, across, down), missable);
    }

    /** Follows the rule of {@link GreedyStart}: cells with one choice go first, and otherwise the top row. */
    private void matchGreedily() {
        while (true) {
            long right = placesAcross & lone & (lone >>> 1);
            long below = placesDown & lone & (lone >>> cols);
            if ((right | below) == 0) {
                return;
            }
            long left = right << 1;
            long above = below << cols;
            long choosers = (left ^ right ^ above ^ below) & ~((left & right) | (above & below));
            if (choosers == 0) {
                choosers = topRow << (Long.numberOfTrailingZeros(right | below) / cols * cols);
            }
            right &= choosers | (choosers >>> 1);
            below &= choosers | (choosers >>> cols);
            across |= lay(right & evenColumns, 1);
            across |= lay(right, 1);
            down |= lay(below & black, cols);
            down |= lay(below, cols);
        }
    }

    /** Lays dominoes on those of the places that are still empty, which must not overlap, and returns them. */
    private long lay(long places, int step) {
        long laid = places & lone & (lone >>> step);
        lone ^= laid | (laid << step);
        return laid;
    }

    /** Augments until no path is left. Returns the cells that even paths reach from the unmatched ones. */
    private long matchAll() {
        long reached = lone;
        for (long wave = lone; wave != 0; reached |= wave) {
            long touched = neighbours(wave);
            if ((touched & lone) == 0) {
                wave = partners(touched) & ~reached;
            } else {
                augment(lone & black, lone & black);
                reached = 0;
                wave = lone;
            }
        }
        return reached;
    }

    /**
     * Searches on from a wave of black cells to an unmatched white one, which must be within reach, and shifts the
     * dominoes on the way back. Returns the old partner of the wave's cell on that path, if any. It nests 32 deep at most.
     */
    private long augment(long wave, long reached) {
        long touched = neighbours(wave);
        long white = Long.lowestOneBit(touched & lone);
        if (white == 0) {
            long next = partners(touched) & ~reached;
            white = augment(next, reached | next);
        }
        long taken = Long.lowestOneBit(neighbours(white) & wave);
        long freed = partners(taken);
        long pair = white | taken;
        across = (across & ~(taken | freed)) | (placesAcross & pair & (pair >>> 1));
        down = (down & ~(taken | freed)) | (placesDown & pair & (pair >>> cols));
        lone &= ~pair;
        return freed;
    }

    private long neighbours(long cells) {
        return otherEnds(cells, placesAcross, placesDown);
    }

    private long partners(long cells) {
        return otherEnds(cells, across, down);
    }

    private long otherEnds(long cells, long flat, long upright) {
        return ((cells & flat) << 1)
                | ((cells >>> 1) & flat)
                | ((cells & upright) << cols)
                | ((cells >>> cols) & upright);
    }
}
