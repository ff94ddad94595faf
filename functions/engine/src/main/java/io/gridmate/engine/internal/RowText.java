package io.gridmate.engine.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Spells runs of cells as ASCII, eight at a time: each bit is spread to a byte, then scaled to its symbol. */
public final class RowText {
    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long TRAPS = ONES * '#';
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

    static void partners(long[] free, Dominoes dominoes, int first, int count, byte[] into, int offset) {
        for (int done = 0; done < count; done += 64) {
            int index = first + done;
            long open = Bits.window(free, index);
            long right = dominoes.pointing(index, Directions.RIGHT);
            long left = dominoes.pointing(index, Directions.LEFT);
            long down = dominoes.pointing(index, Directions.DOWN);
            long up = dominoes.pointing(index, Directions.UP);
            for (int at = done; at < Math.min(count, done + 64); at += 8) {
                long arrows = marks(right, at, '>') + marks(left, at, '<') + marks(down, at, 'v') + marks(up, at, '^');
                put(cells(open, at) + arrows, count - at, into, offset + at);
            }
        }
    }

    /** Not text: a byte of 1 for each of these cells, and 0 for the others. */
    public static void flags(long[] cells, int first, int count, byte[] into, int offset) {
        for (int at = 0; at < count; at += 8) {
            put(spread(Bits.window(cells, first + at), 0), count - at, into, offset + at);
        }
    }

    public static void walls(long[] right, long[] below, int first, int count, byte[] into, int offset) {
        for (int done = 0; done < count; done += 64) {
            long east = Bits.window(right, first + done);
            long south = Bits.window(below, first + done);
            for (int at = done; at < Math.min(count, done + 64); at += 8) {
                long walls =
                        marks(east & ~south, at, '|') + marks(south & ~east, at, '_') + marks(east & south, at, '+');
                put(cells(-1L, at) + walls, count - at, into, offset + at);
            }
        }
    }

    public static void regions(
            long[] missable, long[] bottlenecks, long[] covered, int first, int count, byte[] into, int offset) {
        for (int done = 0; done < count; done += 64) {
            long d = Bits.window(missable, first + done);
            long a = Bits.window(bottlenecks, first + done);
            long c = Bits.window(covered, first + done);
            for (int at = done; at < Math.min(count, done + 64); at += 8) {
                long roles = marks(d, at, 'D') + marks(a, at, 'A') + marks(c, at, 'C');
                put(cells(d | a | c, at) + roles, count - at, into, offset + at);
            }
        }
    }

    /** A hex digit per free cell: the sum of the sides (1 up, 2 right, 4 down, 8 left) on which it has a domino. */
    public static void sides(long[] free, Dominoes dominoes, int first, int count, byte[] into, int offset) {
        for (int done = 0; done < count; done += 64) {
            long open = Bits.window(free, first + done);
            long up = dominoes.pointing(first + done, Directions.UP);
            long right = dominoes.pointing(first + done, Directions.RIGHT);
            long down = dominoes.pointing(first + done, Directions.DOWN);
            long left = dominoes.pointing(first + done, Directions.LEFT);
            for (int at = done; at < Math.min(count, done + 64); at += 8) {
                long sums = spread(up, at) + 2 * spread(right, at) + 4 * spread(down, at) + 8 * spread(left, at);
                long tenOrMore = ((sums + 6 * ONES) >>> 4) & ONES;
                long digits = marks(open, at, '0') + sums + tenOrMore * ('a' - '0' - 10);
                put(cells(open, at) + digits, count - at, into, offset + at);
            }
        }
    }

    /** Not text: a byte for each of up to 64 cells, whose bit {@code i} is the cell's bit in word {@code i}. */
    public static void interleave(long[] words, int count, byte[] into, int offset) {
        for (int at = 0; at < count; at += 8) {
            long bytes = 0;
            for (int i = 0; i < words.length; i++) {
                bytes |= spread(words[i], at) << i;
            }
            put(bytes, count - at, into, offset + at);
        }
    }

    /** Eight bits, each as the lowest bit of a byte. */
    private static long spread(long bits, int at) {
        return SPREAD[(int) (bits >>> at) & 255];
    }

    private static long cells(long free, int at) {
        return TRAPS + spread(free, at) * ('.' - '#');
    }

    /** What to add to free cells to turn the marked ones into the symbol. */
    private static long marks(long marked, int at, char symbol) {
        return spread(marked, at) * (symbol - '.');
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
