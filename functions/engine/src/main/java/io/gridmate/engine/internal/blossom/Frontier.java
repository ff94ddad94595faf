package io.gridmate.engine.internal.blossom;

import static io.gridmate.engine.internal.Matching.NONE;

import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.Cancellation;
import io.gridmate.engine.internal.CostQueue;
import io.gridmate.engine.internal.IntList;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * The cells that a search has yet to go on from, kept as a word for each tile of 8 by 8 cells. The cheapest tile goes
 * first. A tile's cost grows with every cell searched in it, so searches spread out and avoid regions that were searched
 * often. Costs affect the speed, never the matching's size.
 */
final class Frontier {
    private static final int SIDE = 8;
    /** What one tile of distance costs. Searching from one cell costs 1. */
    private static final int STEP = 12;

    private static final int FARTHEST = 1 << 28;

    private final PaddedGrid grid;
    private final int wear;
    private final int across;
    /** 2^62 over the grid's width, since multiplying by it is faster than dividing. */
    private final long reciprocal;

    private final long[] waiting;
    /** The cells added since the last {@link #clear}. */
    private final long[] added;

    private final long[] cost;
    private final int[] distance;
    private final CostQueue queue;
    private final IntList touched = new IntList();

    /** The tile that is being emptied, which is not in the queue. */
    private int current = NONE;

    private int currentCorner;
    private long removals;

    /** Each cell searched adds this wear to its tile's cost. With none, the tiles go in the order they were reached. */
    Frontier(PaddedGrid grid, int wear) {
        this.wear = wear;
        this.grid = grid;
        this.across = (grid.cols + SIDE - 1) / SIDE;
        this.reciprocal = Long.MAX_VALUE / 2 / grid.width + 1;
        this.waiting = new long[tiles(grid)];
        this.added = new long[waiting.length];
        this.cost = new long[waiting.length];
        this.distance = new int[waiting.length];
        this.queue = new CostQueue(waiting.length);
    }

    static int tiles(PaddedGrid grid) {
        return (grid.rows + SIDE - 1) / SIDE * ((grid.cols + SIDE - 1) / SIDE);
    }

    void add(int place) {
        int row = (int) Math.multiplyHigh(4L * (place - grid.origin), reciprocal);
        int col = place - grid.origin - row * grid.width;
        int tile = (row >> 3) * across + (col >> 3);
        long bit = 1L << (row << 3 | (col & 7));
        if (waiting[tile] == 0 && tile != current) {
            touched.addIf(tile, added[tile] == 0 ? 1 : 0);
            queue.add(tile, cost[tile]);
        }
        waiting[tile] |= bit;
        added[tile] |= bit;
    }

    /** The next place, or NONE. */
    int remove() {
        if (current == NONE || waiting[current] == 0) {
            if (queue.isEmpty()) {
                return NONE;
            }
            Cancellation.check();
            current = queue.remove();
            currentCorner = cornerOf(current);
        }
        long cells = waiting[current];
        waiting[current] = cells & (cells - 1);
        cost[current] += wear;
        removals++;
        return placeOf(currentCorner, cells);
    }

    /** The work of all searches so far. */
    long removals() {
        return removals;
    }

    /** Empties the frontier, and hands over every place that was added to it. */
    void clear(IntConsumer wasAdded) {
        for (int i = 0; i < touched.size(); i++) {
            int tile = touched.get(i);
            int first = cornerOf(tile);
            for (long cells = added[tile]; cells != 0; cells &= cells - 1) {
                wasAdded.accept(placeOf(first, cells));
            }
            added[tile] = 0;
            waiting[tile] = 0;
        }
        touched.clear();
        current = NONE;
        queue.clear();
    }

    /** Raises each tile's cost to at least its distance, through any traps, from one that holds any of these cells. */
    void raiseToDistanceFrom(long[] cells) {
        Arrays.fill(distance, FARTHEST);
        for (int cell = Bits.next(cells, 0); cell >= 0; cell = Bits.next(cells, cell + 1)) {
            distance[cell / grid.cols / SIDE * across + cell % grid.cols / SIDE] = 0;
        }
        for (int tile = 0; tile < distance.length; tile++) {
            int left = tile % across == 0 ? FARTHEST : distance[tile - 1];
            int above = tile < across ? FARTHEST : distance[tile - across];
            distance[tile] = Math.min(distance[tile], Math.min(left, above) + STEP);
        }
        for (int tile = distance.length - 1; tile >= 0; tile--) {
            int right = (tile + 1) % across == 0 ? FARTHEST : distance[tile + 1];
            int below = tile + across >= distance.length ? FARTHEST : distance[tile + across];
            distance[tile] = Math.min(distance[tile], Math.min(right, below) + STEP);
            cost[tile] = Math.max(cost[tile], distance[tile]);
        }
    }

    private int cornerOf(int tile) {
        return grid.origin + SIDE * (tile / across * grid.width + tile % across);
    }

    /** The place of the first of a tile's cells. */
    private int placeOf(int tileCorner, long cells) {
        int bit = Long.numberOfTrailingZeros(cells);
        return tileCorner + (bit >> 3) * grid.width + (bit & 7);
    }
}
