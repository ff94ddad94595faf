package io.gridmate.formats.internal.record;

import java.util.Arrays;

/** A run of symbols at 1, 2, 4 or 8 bits each: as few as their variety allows. */
final class PackedSymbols {
    /** The symbol for each code. */
    private final byte[] palette;
    /** The base-2 logarithm of the bits per symbol. */
    private final int scale;

    private final int mask;
    private final long[] codes;

    PackedSymbols(byte[] symbols) {
        byte[] codeOf = new byte[StoredTable.SYMBOLS];
        for (byte symbol : symbols) {
            codeOf[symbol] = 1;
        }
        byte[] present = new byte[StoredTable.SYMBOLS];
        int kinds = 0;
        for (int symbol = 0; symbol < codeOf.length; symbol++) {
            if (codeOf[symbol] != 0) {
                codeOf[symbol] = (byte) kinds;
                present[kinds++] = (byte) symbol;
            }
        }
        this.palette = Arrays.copyOf(present, kinds);
        this.scale = kinds <= 2 ? 0 : kinds <= 4 ? 1 : kinds <= 16 ? 2 : 3;
        this.mask = (1 << (1 << scale)) - 1;
        this.codes = new long[((symbols.length << scale) + 63) / 64];
        for (int i = 0; i < symbols.length; i++) {
            codes[(i << scale) >> 6] |= (long) codeOf[symbols[i]] << (i << scale);
        }
    }

    char at(int index) {
        int bit = index << scale;
        return (char) palette[(int) (codes[bit >> 6] >>> bit) & mask];
    }
}
