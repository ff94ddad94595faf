package io.gridmate.engine.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Spells runs of cells as ASCII, eight at a time: each bit is spread to a byte, then scaled to its symbol. */
public final class RowText {
    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long TRAPS = 0x0101010101010101L * '#';
    private static final long[] SPREAD = new long[256];

    static {
        for (int bits = 1; bits < 256; bits++) {
            SPREAD[bits] = (SPREAD[bits >> 1] << 8) | (bits & 1);
        }
    }

    private RowText() {}

    public static void board(long[] free, int first, int count, byte[] into, int offset) {
        for (int done = 0; done < count; done += 64) {
            long open = Bits.window(free, first + done);
            for (int at = done; at < Math.min(count, done + 64); at += 8) {
                put(cells(open, at), count - at, into, offset + at);
            }
        }
    }

    public static void winningStarts(long[] free, long[] winning, int first, int count, byte[] into, int offset) {
        for (int done = 0; done < count; done += 64) {
            long open = Bits.window(free, first + done);
            long wins = Bits.window(winning, first + done);
            for (int at = done; at < Math.min(count, done + 64); at += 8) {
                put(cells(open, at) + marks(wins, at, 'W'), count - at, into, offset + at);
            }
        }
    }

    public static void partners(long[] free, Dominoes dominoes, int first, int count, byte[] into, int offset) {
        for (int done = 0; done < count; done += 64) {
            int index = first + done;
            long open = Bits.window(free, index);
            long right = Bits.window(dominoes.across, index);
            long left = Bits.window(dominoes.across, index - 1);
            long down = Bits.window(dominoes.down, index);
            long up = Bits.window(dominoes.down, index - dominoes.cols);
            for (int at = done; at < Math.min(count, done + 64); at += 8) {
                long arrows = marks(right, at, '>') + marks(left, at, '<') + marks(down, at, 'v') + marks(up, at, '^');
                put(cells(open, at) + arrows, count - at, into, offset + at);
            }
        }
    }

    private static long cells(long free, int at) {
        return TRAPS + SPREAD[(int) (free >>> at) & 255] * ('.' - '#');
    }

    /** What to add to free cells to turn the marked ones into the symbol. */
    private static long marks(long marked, int at, char symbol) {
        return SPREAD[(int) (marked >>> at) & 255] * (symbol - '.');
    }

    private static void put(long symbols, int wanted, byte[] into, int offset) {
        if (wanted >= 8) {
            EIGHT_BYTES.set(into, offset, symbols);
        } else {
            for (int i = 0; i < wanted; i++) {
                into[offset + i] = (byte) (symbols >>> (8 * i));
            }
        }
    }
}
