package io.gridmate.engine.internal;

import java.util.function.IntPredicate;

/** Bit sets in plain arrays. Each array ends in a spare zero word, so a 64-bit window may start at any bit. */
public final class Bits {
    private Bits() {}

    public static long[] allocate(int size) {
        return new long[(size >>> 6) + 2];
    }

    /** The first {@code size} bits of an array of any length. */
    public static long[] copy(long[] source, int size) {
        long[] bits = allocate(size);
        System.arraycopy(source, 0, bits, 0, Math.min(source.length, bits.length - 1));
        bits[size >>> 6] &= (1L << size) - 1;
        return bits;
    }

    public static boolean get(long[] bits, int index) {
        return (bits[index >>> 6] & (1L << index)) != 0;
    }

    public static void set(long[] bits, int index) {
        bits[index >>> 6] |= 1L << index;
    }

    public static void clear(long[] bits, int index) {
        bits[index >>> 6] &= ~(1L << index);
    }

    /** The 64 bits from {@code index} on. Bits before the start read as zero. */
    public static long window(long[] bits, int index) {
        if (index < 0) {
            return index <= -64 ? 0 : bits[0] << -index;
        }
        int word = index >>> 6;
        return (bits[word] >>> index) | (bits[word + 1] << 1 << ~index);
    }

    /** Sets the bits of a window that starts at {@code index}. */
    public static void orWindow(long[] bits, int index, long window) {
        int word = index >>> 6;
        bits[word] |= window << index;
        bits[word + 1] |= window >>> 1 >>> ~index;
    }

    /** The first set bit at or after {@code from}, or -1. */
    public static int next(long[] bits, int from) {
        int word = from >>> 6;
        long rest = bits[word] & (-1L << from);
        while (rest == 0) {
            if (++word == bits.length) {
                return -1;
            }
            rest = bits[word];
        }
        return (word << 6) + Long.numberOfTrailingZeros(rest);
    }

    /** Removes the unwanted members from a set, and returns it. */
    public static long[] keep(long[] bits, IntPredicate wanted) {
        for (int index = next(bits, 0); index >= 0; index = next(bits, index + 1)) {
            if (!wanted.test(index)) {
                clear(bits, index);
            }
        }
        return bits;
    }

    public static int count(long[] bits) {
        int count = 0;
        for (long word : bits) {
            count += Long.bitCount(word);
        }
        return count;
    }
}
