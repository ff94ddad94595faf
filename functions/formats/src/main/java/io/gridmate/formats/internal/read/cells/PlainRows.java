package io.gridmate.formats.internal.read.cells;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.gridmate.engine.Board;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import java.util.Arrays;
import java.util.List;

/** Equally long rows of dots and hashes, which most boards are. They go from bytes to bits, eight cells at a time. */
public final class PlainRows {
    private static final long EACH_BYTE = 0x0101010101010101L;

    /** Multiplying by this gathers the lowest bits of eight bytes in the highest byte. */
    private static final long GATHER = 0x0102040810204080L;

    private static final int FIRST_WORDS = 48;

    private final SizeLimits limits;

    /** A set bit is a free cell. Bits from {@link #size} on are arbitrary, so a row is dropped by going back. */
    private long[] bits = new long[FIRST_WORDS];

    private int size;
    private int rows;
    private int cols;

    public PlainRows(SizeLimits limits) {
        this.limits = limits;
    }

    /** Starts another board. */
    public void clear() {
        rows = 0;
    }

    public int rows() {
        return rows;
    }

    public int cols() {
        return cols;
    }

    /**
     * Starts a row with the dots and hashes that stand together from an offset of the window, and gives the offset after
     * them. The lowest bit of a byte tells the two apart, so it both gives the cell and predicts the whole byte. The run
     * ends at the first byte that differs from its prediction.
     */
    public int scanRow(ByteWindow bytes, int from) {
        size = rows * cols;
        int at = from;
        long others = 0;
        while (others == 0) {
            long traps = 0;
            int count = 0;
            do {
                long word = bytes.wordAt(at + count);
                long hashes = word & EACH_BYTE;
                others = word ^ (EACH_BYTE * '.') ^ (hashes * ('.' ^ '#'));
                traps |= ((hashes * GATHER) >>> 56) << count;
                count += Long.BYTES;
            } while (others == 0 && count < Long.SIZE);
            count -= Long.BYTES - (Long.numberOfTrailingZeros(others) >>> 3);
            append(~traps, count);
            at += count;
        }
        return at;
    }

    private void append(long run, int count) {
        int word = size >>> 6;
        if (word + 1 >= bits.length) {
            bits = Arrays.copyOf(bits, bits.length + Math.min(3 * bits.length, 1 << 18));
        }
        bits[word] = (bits[word] & ((1L << size) - 1)) | (run << size);
        bits[word + 1] = run >>> 1 >>> ~size;
        size += count;
    }

    /** Keeps the row that was scanned last, unless its length differs from the others' or the board is full. */
    public boolean keepRow() {
        int length = size - rows * cols;
        if (length == 0 || (rows > 0 && length != cols) || size > limits.mostPlainCells()) {
            return false;
        }
        cols = length;
        rows++;
        return true;
    }

    /** The board under the rules of options that read plain rows. */
    public Board toBoard(ReadOptions options, long line) {
        options.admitGrid(false, line);
        limits.checkGrid(rows, cols, line);
        return options.rules().applyTo(Board.fromBits(rows, cols, bits), List.of(), limits, line);
    }

    String text(int row) {
        byte[] text = new byte[cols];
        for (int col = 0, cell = row * cols; col < cols; col++, cell++) {
            text[col] = (byte) ((bits[cell >>> 6] >>> cell & 1) == 1 ? '.' : '#');
        }
        return new String(text, ISO_8859_1);
    }
}
