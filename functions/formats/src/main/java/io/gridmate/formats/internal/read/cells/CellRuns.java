package io.gridmate.formats.internal.read.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.internal.read.bytes.ByteWindow;

/** The fast paths of one board, which add whole runs of cells straight from the input. They stop at anything unusual. */
public final class CellRuns {
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long ODD_BYTES = 0xFF00FF00FF00FF00L;

    /** Multiplying by this gathers the lowest bits of eight bytes in the highest byte. */
    private static final long GATHER = 0x0102040810204080L;

    private final BoardBuilder cells;
    private final Symbols symbols;

    /** The meanings of a dot and a hash. The dot's is 0 unless it is free and the hash is a trap. */
    private final long plainDot;

    private final long plainHash;

    /** The last value of several symbols for a trap and for a free cell, and their meanings. */
    private final byte[][] spellings = {{}, {}};

    private final long[] spelledMeanings = new long[2];

    CellRuns(BoardBuilder cells, Symbols symbols) {
        this.cells = cells;
        this.symbols = symbols;
        this.plainHash = symbols.meaningOfByte('#');
        long dot = symbols.meaningOfByte('.');
        this.plainDot = (dot & ~plainHash & Symbols.FREE) != 0 && plainHash != 0 ? dot : 0;
    }

    void remember(String value, long meaning) {
        if ((meaning & Symbols.TOKEN) == 0) {
            spellings[(int) meaning & Symbols.FREE] = value.getBytes(UTF_8);
            spelledMeanings[(int) meaning & Symbols.FREE] = meaning;
        }
    }

    /** Adds the one-byte cells that stand together from an offset of the window, and gives the offset after them. */
    public int addRun(ByteWindow bytes, int from) {
        int at = plainDot == 0 ? from : addPlainRun(bytes, from);
        for (long meaning = symbols.meaningOfByte(bytes.at(at)); meaning != 0; ) {
            long run = 0;
            int count = 0;
            for (; meaning != 0 && count < Long.SIZE; count++) {
                run |= (meaning & Symbols.FREE) << count;
                cells.addMeanings(meaning);
                meaning = symbols.meaningOfByte(bytes.at(++at));
            }
            cells.append(run, count);
        }
        return at;
    }

    /**
     * Adds dots and hashes, eight at a time. The lowest bit of a byte tells the two apart, so it both gives the cell
     * and predicts the whole byte; the run ends at the first byte that differs from its prediction.
     */
    private int addPlainRun(ByteWindow bytes, int from) {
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
            appendPlain(traps, count);
            at += count;
        }

        return at;
    }

    /** Adds the dots and hashes that stand together from an index, and gives the index after them. */
    public int addPlainRun(char[] row, int from, int to) {
        int at = from;
        while (plainDot != 0 && at < to && (row[at] == '.' || row[at] == '#')) {
            long run = 0;
            int count = 0;
            for (; count < Long.SIZE && at < to && row[at] == ('.' ^ (row[at] & 1) * ('.' ^ '#')); count++) {
                run |= (row[at++] & 1L) << count;
            }
            appendPlain(run, count);
        }
        return at;
    }

    private void appendPlain(long traps, int count) {
        long taken = count == 0 ? 0 : -1L >>> -count;
        cells.addMeanings(((traps & taken) != 0 ? plainHash : 0) | ((~traps & taken) != 0 ? plainDot : 0));
        cells.append(~traps, count);
    }

    /**
     * Adds up to a row of cells from the start of the window, for as long as this joint of at most two bytes stands
     * between them. Each is one byte, or the last long value of its kind. Gives the offset after the last cell.
     */
    public int addRow(ByteWindow bytes, String joint) {
        bytes.request(cells.cols() * (joint.length() + Math.max(1, Math.max(spellings[0].length, spellings[1].length)))
                + 2);
        if (joint.isEmpty()) {
            return addRun(bytes, 0);
        }
        int first = joint.charAt(0);
        int last = joint.charAt(joint.length() - 1);
        int end = 0;
        int col = joint.length() == 1 ? addJoinedBytes(bytes, first) : 0;
        long run = 0;
        int count = 0;
        long meanings = 0;
        for (int at = 2 * col; col < cells.cols(); col++, at = end + joint.length()) {
            end = at + 1;
            long meaning = symbols.meaningOfByte(bytes.at(at));
            if (meaning == 0 || (bytes.at(end) != first && bytes.at(end) > '\r')) {
                int kind = bytes.startsAt(at, spellings[Symbols.FREE]) ? Symbols.FREE : 0;
                meaning = kind != 0 || bytes.startsAt(at, spellings[0]) ? spelledMeanings[kind] : 0;
                end = at + spellings[kind].length;
            }
            if (meaning == 0
                    || (col + 1 < cells.cols()
                            && (bytes.at(end) != first || bytes.at(end + joint.length() - 1) != last))) {
                break;
            }
            meanings |= meaning;
            run |= (meaning & Symbols.FREE) << count;
            if (++count == Long.SIZE) {
                cells.append(run, count);
                run = 0;
                count = 0;
            }
        }
        cells.addMeanings(meanings);
        cells.append(run, count);
        return end;
    }

    /** Adds one-byte cells that each have this byte after them, four at a time, and says how many. */
    private int addJoinedBytes(ByteWindow bytes, int joint) {
        int col = 0;
        for (long word = bytes.wordAt(0);
                col + 4 < cells.cols() && (word & ODD_BYTES) == (EACH_BYTE * joint & ODD_BYTES);
                word = bytes.wordAt(2 * col)) {
            long a = symbols.meaningOfByte((int) word & 0xFF);
            long b = symbols.meaningOfByte((int) (word >>> 16) & 0xFF);
            long c = symbols.meaningOfByte((int) (word >>> 32) & 0xFF);
            long d = symbols.meaningOfByte((int) (word >>> 48) & 0xFF);
            if ((a & b & c & d & Symbols.CELL) == 0) {
                break;
            }
            cells.addMeanings(a | b | c | d);
            cells.append((a & 1) | (b & 1) << 1 | (c & 1) << 2 | (d & 1) << 3, 4);
            col += 4;
        }
        return col;
    }
}
