package io.gridmate.engine.internal.matching;

import io.gridmate.engine.internal.Adjacency;
import io.gridmate.engine.internal.Directions;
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
 * <p>A search closes each cell at most once, and either gains a domino or retires what it closed. If the greedy start
 * falls {@code k} dominoes short on {@code n} cells, the time is therefore O((k + 1) n log n) at worst, the logarithm
 * being the queue's. What keeps it near linear in practice is {@link BlockCost}.
 */
public final class Matcher {
    private final Adjacency adjacency;
    private final long[] free;
    private final Blocks blocks;
    private final Band whole;
    private final int rootColour;

    private Matcher(Adjacency adjacency, long[] free) {
        this.adjacency = adjacency;
        this.free = free;
        this.blocks = new Blocks(adjacency);
        this.whole = Band.whole(blocks);
        new BlockCodec(blocks).load(free, adjacency);
        GreedyStart.match(blocks);
        this.rootColour = scarcerColour();
    }

    /** As {@link #match(Adjacency, long[], Executor, int)}, without walls. */
    public static Matcher match(int rows, int cols, long[] free, Executor helpers, int threads) {
        Directions sides = new Directions(new int[] {0, 0, -1, 1}, new int[] {-1, 1, 0, 0}, "<>^v");
        return match(new Adjacency(rows, cols, sides, null), free, helpers, threads);
    }

    /** Matches as many of the free cells as can be. */
    public static Matcher match(Adjacency adjacency, long[] free, Executor helpers, int threads) {
        Matcher matcher = new Matcher(adjacency, free);
        BlockCost.raiseToDistanceFrom(matcher.blocks, 1 - matcher.rootColour);
        List<Band> bands = Band.cut(matcher.blocks);
        if (bands.size() > 1) {
            Band.forEach(bands, helpers, threads, band -> matcher.augmentWithin(matcher.interior(band)));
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
        new BlockCodec(blocks).store(across, down, retired);
        for (int word = 0; word < free.length; word++) {
            across[word] &= free[word];
            retired[word] ^= free[word];
        }
        Dominoes dominoes = new Dominoes(adjacency, across, down);
        long[] winning = dominoes.unmatched(free);
        dominoes.addPartners(retired, winning);
        return new Solution(dominoes, winning);
    }

    /**
     * The most bytes that a board takes. The blocks are one array, which counts half as much again because a
     * generational heap can give an array only two thirds of its space. Then come two lists of blocks while they double,
     * and ten bits per cell for the board, the strategy and what is done with them once the blocks are gone.
     */
    public static long heapNeeded(int rows, int cols) {
        long perBlock = Long.BYTES * Blocks.WORDS * 3 / 2 + 3 * (Long.BYTES + Integer.BYTES);
        return Blocks.count(rows, cols) * perBlock + 10L * rows * cols / 8 + 8192;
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

    /** A visit also writes to the blocks around, so the rows next to another band are left out. */
    private Band interior(Band band) {
        return new Band(
                band.first() + (band.first() == whole.first() ? 0 : blocks.across),
                band.end() - (band.end() == whole.end() ? 0 : blocks.across));
    }

    /** Matches or retires the band's roots, until abandoned searches have touched as many blocks as it has. */
    private void augmentWithin(Band band) {
        Flood flood = new Flood(blocks, rootColour);
        Augmenter augmenter = new Augmenter(blocks, rootColour);
        int spareWork = band.end() - band.first();
        for (int block = band.first(); block < band.end() && spareWork >= 0; block++) {
            spareWork -= augmentBlock(block, band, flood, augmenter);
        }
    }

    /**
     * Matches or retires every root that is left. Distances go stale as cells get matched, so they are measured once
     * more. Measuring more often is slower: it draws searches back to near cells that no alternating path reaches.
     */
    private void augmentEverywhere() {
        Flood flood = new Flood(blocks, rootColour);
        Augmenter augmenter = new Augmenter(blocks, rootColour);
        int block = whole.first();
        while (block < whole.end() && flood.visits() <= blocks.end) {
            augmentBlock(block++, whole, flood, augmenter);
        }
        if (block < whole.end()) {
            BlockCost.raiseToDistanceFrom(blocks, 1 - rootColour);
        }
        while (block < whole.end()) {
            augmentBlock(block++, whole, flood, augmenter);
        }
    }

    /** Returns the blocks touched by a search that was abandoned for leaving the band, or 0. */
    private int augmentBlock(int block, Band band, Flood flood, Augmenter augmenter) {
        while (blocks.lone(block, rootColour) != 0) {
            flood.rootAt(block);
            int found = flood.search(band);
            if (found == Flood.EXHAUSTED) {
                flood.retire();
                break;
            }
            if (found == Flood.LEFT_BAND) {
                int wasted = flood.blocksTouched();
                flood.reopen();
                return wasted;
            }
            augmenter.augmentFrom(found);
            flood.reopen();
        }
        return 0;
    }

    /** The matching is maximum by now, so these searches cannot find a path. */
    private void retireAll(int colour) {
        Flood flood = new Flood(blocks, colour);
        for (int block = whole.first(); block < whole.end(); block++) {
            if (blocks.lone(block, colour) != 0) {
                flood.rootAt(block);
                if (flood.search(whole) != Flood.EXHAUSTED) {
                    throw new AssertionError("an augmenting path is left");
                }
                flood.retire();
            }
        }
    }
}
