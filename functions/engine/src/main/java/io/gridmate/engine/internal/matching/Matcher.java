package io.gridmate.engine.internal.matching;

import io.gridmate.engine.internal.Adjacency;
import io.gridmate.engine.internal.CostQueue;
import io.gridmate.engine.internal.Dominoes;
import io.gridmate.engine.internal.Solution;
import java.util.List;
import java.util.concurrent.Executor;

/**
 * Finds a maximum matching for side steps, walls or none, and the cells that some maximum matching leaves out.
 *
 * <p>After a {@link GreedyStart}, each unmatched cell of one colour is the root of a search for an augmenting path. If
 * a search finds none, no later path can pass through the cells that it reached, so they are retired: closed for good.
 * When every root is matched or retired, the matching is maximum by Berge's theorem. The winning starts are the
 * unmatched cells and the partners of retired cells, once the other colour's unmatched cells have been searched too.
 *
 * <p>A large board is first searched in {@link Band}s, side by side, which merge in pairs until one is left.
 *
 * <p>A search closes each cell at most once, and either gains a domino or retires what it closed. Searches that a band
 * abandons touch twice its blocks at most, and {@link GoalDistances} are measured at most once per domino gained. If the
 * greedy start falls {@code k} dominoes short on {@code n} cells, the time is therefore O((k + 1) n) at worst. What keeps
 * it near linear in practice is {@link BlockCost}.
 */
public final class Matcher {
    /** From this length on, a single column is solved as a row, which has the same bits and fills half the blocks. */
    private static final int LONG_COLUMN = 1 << 18;

    private final Adjacency adjacency;
    private final long[] free;
    private final BandWorkers workers;
    private final Blocks blocks;
    private final Band whole;
    private final List<Band> bands;
    private final int rootColour;

    private Matcher(Adjacency adjacency, long[] free, BandWorkers workers) {
        this.adjacency = adjacency;
        this.free = free;
        this.workers = workers;
        boolean asRow = adjacency.cols == 1 && adjacency.rows >= LONG_COLUMN && !adjacency.hasWalls();
        this.blocks = new Blocks(asRow ? new Adjacency(1, adjacency.rows, adjacency.directions, null) : adjacency);
        this.whole = Band.whole(blocks);
        this.bands = Band.cut(blocks, Band.mostFor(blocks));
        BlockCodec codec = new BlockCodec(blocks);
        workers.forEach(bands, band -> codec.load(band, free, adjacency));
        GreedyStart.match(blocks);
        this.rootColour = scarcerColour();
    }

    /** Matches as many of the free cells as can be. */
    public static Matcher match(Adjacency adjacency, long[] free, Executor helpers, int threads) {
        Matcher matcher = new Matcher(adjacency, free, new BandWorkers(helpers, threads));
        for (int count = matcher.bands.size(); count > 1; count /= 2) {
            matcher.augmentInBands(count);
        }
        matcher.augmentEverywhere();
        return matcher;
    }

    /** Finds the winning starts, and unpacks them and the matching. */
    public Solution solution() {
        retireAll(1 - rootColour);
        long[] across = new long[free.length];
        long[] down = new long[free.length];
        long[] retired = new long[free.length];
        BlockCodec codec = new BlockCodec(blocks);
        workers.forEachApart(bands, band -> codec.store(band, across, down, retired));
        for (int word = 0; word < free.length; word++) {
            across[word] &= free[word];
            retired[word] ^= free[word];
        }
        boolean asRow = blocks.cols != adjacency.cols;
        Dominoes dominoes = asRow ? new Dominoes(adjacency, down, across) : new Dominoes(adjacency, across, down);
        long[] winning = dominoes.unmatched(free);
        dominoes.addPartners(retired, winning);
        return new Solution(dominoes, winning);
    }

    /**
     * The most bytes that a board takes. The blocks are one array, which counts half as much again because a
     * generational heap can give an array only two thirds of its space. Then come lists of blocks and of costs, which
     * grow by doubling, and ten bits per cell for the board, the strategy and what is done with them afterwards.
     */
    public static long heapNeeded(int rows, int cols) {
        long perBlock = Long.BYTES * Blocks.WORDS * 3 / 2 + 3 * Long.BYTES + 4 * Integer.BYTES;
        long count = Blocks.count(rows, cols);
        return count * perBlock + CostQueue.heapForCosts(count) + 10L * rows * cols / 8 + 8192;
    }

    /** What walls add to that: a second array of blocks, and two bits per cell. */
    public static long heapForWalls(int rows, int cols) {
        return Blocks.count(rows, cols) * Long.BYTES * Blocks.WALL_WORDS * 3 / 2 + 2L * rows * cols / 8;
    }

    /** Searches from the colour with fewer unmatched cells have more cells to end on, and fail less often. */
    private int scarcerColour() {
        int surplus = 0;
        for (int block = whole.first(); block < whole.end(); block++) {
            surplus += Long.bitCount(blocks.lone(block, 0)) - Long.bitCount(blocks.lone(block, 1));
        }
        return surplus > 0 ? 1 : 0;
    }

    private void augmentInBands(int count) {
        BlockCost.raiseToDistanceFrom(blocks, 1 - rootColour);
        workers.forEach(Band.cut(blocks, count), band -> new BandMatcher(blocks, band, rootColour, workers).finish());
    }

    /**
     * Matches or retires every root that is left. Straight distances go stale as cells get matched, so they are measured
     * twice. Measuring more often is slower: it draws searches back to near cells that no alternating path reaches.
     */
    private void augmentEverywhere() {
        BlockCost.raiseToDistanceFrom(blocks, 1 - rootColour);
        BandMatcher matcher = new BandMatcher(blocks, whole, rootColour, workers);
        if (!matcher.finishWithin(blocks.end)) {
            BlockCost.raiseToDistanceFrom(blocks, 1 - rootColour);
            matcher.finish();
        }
    }

    private void retireAll(int colour) {
        workers.forEach(
                bands, band -> new Retirement(blocks, band, colour).rooted().sweep());
        if (bands.size() > 1) {
            new Retirement(blocks, whole, colour).sweep();
        }
    }
}
