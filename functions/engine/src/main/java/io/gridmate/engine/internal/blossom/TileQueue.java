package io.gridmate.engine.internal.blossom;

import java.util.Arrays;

/** Tiles waiting for a visit: the cheapest first, and among equals the earliest. A binary heap of packed keys. */
final class TileQueue {
    private static final int TILE_BITS = 24;
    private static final int TURN_BITS = 16;
    private static final long MOST_COST = Long.MAX_VALUE >>> (TURN_BITS + TILE_BITS);

    private long[] heap = new long[64];
    private int size;
    private int turn;

    boolean isEmpty() {
        return size == 0;
    }

    void clear() {
        size = 0;
        turn = 0;
    }

    void add(int tile, long cost) {
        if (size == heap.length) {
            heap = Arrays.copyOf(heap, 2 * heap.length);
        }
        turn = (turn + 1) & ((1 << TURN_BITS) - 1);
        long key = (((Math.min(cost, MOST_COST) << TURN_BITS) | turn) << TILE_BITS) | tile;
        rise(size++, key);
    }

    int remove() {
        long[] keys = heap;
        int tile = (int) keys[0] & ((1 << TILE_BITS) - 1);
        int last = --size;
        long key = keys[last];
        keys[last] = Long.MAX_VALUE; // An only child then never loses to its missing sibling.
        // Sinking the hole to a leaf and rising from there has no branch that depends on a comparison.
        int hole = 0;
        for (int child = 1; child < last; child = 2 * hole + 1) {
            child += (int) ((keys[child + 1] - keys[child]) >>> 63);
            keys[hole] = keys[child];
            hole = child;
        }
        rise(hole, key);
        return tile;
    }

    private void rise(int from, long key) {
        long[] keys = heap;
        int hole = from;
        while (hole > 0 && keys[(hole - 1) >> 1] > key) {
            keys[hole] = keys[(hole - 1) >> 1];
            hole = (hole - 1) >> 1;
        }
        keys[hole] = key;
    }
}
