package io.gridmate.engine.internal.matching;

import java.util.Arrays;

/** Blocks waiting for a visit: the cheapest first, and among equals the earliest. Each cost has a linked list. */
final class BlockQueue {
    private static final int NONE = 0;
    private static final int ENTRY = 2;

    private final int mostCost;

    /** For each cost with blocks, its latest entry, whose link leads round to the earliest. */
    private int[] latest = new int[Long.SIZE];
    /** A bit for each cost with blocks. */
    private long[] filled = new long[1];
    /** No word of {@link #filled} outside these two has a bit. */
    private int lowWord = Integer.MAX_VALUE;

    private int highWord = -1;

    /** Each entry is a block and a link. Those that were removed are linked from {@link #spare}. */
    private int[] entries = new int[128];

    private int used = ENTRY;
    private int spare = NONE;
    private int size;

    /** For a board of this many blocks. */
    BlockQueue(int blocks) {
        this.mostCost = costsFor(blocks) - 1;
    }

    /** How many costs are told apart. Higher ones are rare, and count as equal. */
    static int costsFor(long blocks) {
        return (int) Math.min(Long.highestOneBit(4 * blocks + 1024), 1 << 17);
    }

    boolean isEmpty() {
        return size == 0;
    }

    void clear() {
        for (; lowWord <= highWord; lowWord++) {
            filled[lowWord] = 0;
        }
        lowWord = Integer.MAX_VALUE;
        highWord = -1;
        used = ENTRY;
        spare = NONE;
        size = 0;
    }

    void add(int block, long fullCost) {
        int cost = (int) Math.min(fullCost, mostCost);
        if (cost >= latest.length) {
            latest = Arrays.copyOf(latest, 2 * Integer.highestOneBit(cost));
            filled = Arrays.copyOf(filled, latest.length / Long.SIZE);
        }
        int entry = newEntry();
        int word = cost >>> 6;
        // In a new list the entry comes after itself. A branch for that would be hard to predict.
        int isOld = (int) (filled[word] >>> cost) & 1;
        int before = entry ^ ((entry ^ latest[cost]) & -isOld);
        entries[entry] = block;
        entries[entry + 1] = entry;
        entries[entry + 1] = entries[before + 1];
        entries[before + 1] = entry;
        latest[cost] = entry;
        filled[word] |= 1L << cost;
        lowWord = Math.min(lowWord, word);
        highWord = Math.max(highWord, word);
        size++;
    }

    int remove() {
        while (filled[lowWord] == 0) {
            lowWord++;
        }
        long costs = filled[lowWord];
        int last = latest[64 * lowWord + Long.numberOfTrailingZeros(costs)];
        int first = entries[last + 1];
        entries[last + 1] = entries[first + 1];
        int wasAlone = ((first ^ last) - 1) >>> 31;
        filled[lowWord] = costs & (costs - wasAlone);
        entries[first + 1] = spare;
        spare = first;
        size--;
        return entries[first];
    }

    private int newEntry() {
        int entry = spare;
        if (entry != NONE) {
            spare = entries[entry + 1];
            return entry;
        }
        if (used == entries.length) {
            entries = Arrays.copyOf(entries, 2 * used);
        }
        used += ENTRY;
        return used - ENTRY;
    }
}
