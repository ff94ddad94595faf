package io.gridmate.engine.internal;

import java.util.Arrays;

/** Places waiting for a visit: the cheapest first, and among equals the earliest. Each cost has a linked list. */
public final class CostQueue {
    private static final int NONE = 0;
    private static final int ENTRY = 2;

    private final int mostCost;

    /** For each cost in use, its latest entry, whose link leads round to the earliest. */
    private int[] latest = new int[Long.SIZE];
    /** A bit for each cost in use. */
    private long[] filled = new long[1];
    /** No word of {@link #filled} outside these two has a bit. */
    private int lowWord = Integer.MAX_VALUE;

    private int highWord = -1;

    /** Each entry is a place and a link. Those that were removed are linked from {@link #spare}. */
    private int[] entries = new int[128];

    private int used = ENTRY;
    private int spare = NONE;
    private int size;

    /** Costs are told apart up to a few times this scale. Higher ones are rare, and count as equal. */
    public CostQueue(int scale) {
        this.mostCost = costsFor(scale) - 1;
    }

    /** The most bytes that the table of costs takes, while it doubles. */
    public static long heapForCosts(long scale) {
        return (long) Integer.BYTES * costsFor(scale) * 3 / 2;
    }

    private static int costsFor(long scale) {
        return (int) Math.min(Long.highestOneBit(4 * scale + 1024), 1 << 17);
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        for (; lowWord <= highWord; lowWord++) {
            filled[lowWord] = 0;
        }
        lowWord = Integer.MAX_VALUE;
        highWord = -1;
        used = ENTRY;
        spare = NONE;
        size = 0;
    }

    public void add(int place, long fullCost) {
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
        entries[entry] = place;
        entries[entry + 1] = entry;
        entries[entry + 1] = entries[before + 1];
        entries[before + 1] = entry;
        latest[cost] = entry;
        filled[word] |= 1L << cost;
        lowWord = Math.min(lowWord, word);
        highWord = Math.max(highWord, word);
        size++;
    }

    public int remove() {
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
