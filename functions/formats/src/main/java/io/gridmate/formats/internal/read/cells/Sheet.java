package io.gridmate.formats.internal.read.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.engine.Cell;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.options.StatedValues;
import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A board's values as its file holds them, before any is known to be free or a trap. Each takes one byte. */
public final class Sheet {
    private static final int ASCII = 0x80;
    private static final int CODES = 0x100;

    /** Room for the spellings that a table repeats, but not for a table whose values all differ. */
    private static final int MOST_SPELLINGS = 1 << 12;

    private static final List<String> ASCII_VALUES =
            IntStream.range(0, ASCII).mapToObj(Character::toString).toList();

    private final Alphabet alphabet;
    private final SizeLimits limits;
    private final List<byte[]> rows = new ArrayList<>();
    private final List<Long> lines = new ArrayList<>();

    /** A cell's code is the index of its canonical value here. */
    private final List<String> values = new ArrayList<>(ASCII_VALUES);

    private final Map<String, Integer> codesBySpelling = new HashMap<>();
    private int widest;

    public Sheet(ReadOptions options) {
        this.alphabet = options.alphabet();
        this.limits = options.limits();
    }

    /** Adds a row with a cell for each symbol. */
    public void addSymbols(String text, long line) {
        byte[] bytes = text.getBytes(UTF_8);
        if (bytes.length == text.length() && text.indexOf('?') < 0) {
            add(bytes, line);
        } else {
            addValues(Values.symbolsOf(text), line);
        }
    }

    /** Adds a row with a cell for each field. An empty field counts as a space. */
    public void addValues(List<String> fields, long line) {
        byte[] codes = new byte[fields.size()];
        for (int col = 0; col < codes.length; col++) {
            codes[col] = (byte) codeOf(fields.get(col), line);
        }
        add(codes, line);
    }

    public RowWriter newRow(long line) {
        return new RowWriter(line);
    }

    /** Adds a row one field at a time. */
    public final class RowWriter {
        private final long line;
        private byte[] codes = new byte[Math.max(widest, Long.BYTES)];
        private int length;

        private RowWriter(long line) {
            this.line = line;
        }

        public void add(String field) {
            if (length == codes.length) {
                limits.checkGrid(1, length, line);
                codes = Arrays.copyOf(codes, 2 * length);
            }
            codes[length++] = (byte) codeOf(field, line);
        }

        public void end() {
            Sheet.this.add(length == codes.length ? codes : Arrays.copyOf(codes, length), line);
        }
    }

    private void add(byte[] codes, long line) {
        widest = Math.max(widest, codes.length);
        limits.checkGrid(rows.size() + 1L, Math.max(widest, 1), line);
        rows.add(codes);
        lines.add(line);
    }

    private int codeOf(String field, long line) {
        if (field.length() <= 1 && (field.isEmpty() || field.charAt(0) < ASCII)) {
            return field.isEmpty() ? ' ' : field.charAt(0);
        }
        Integer code = codesBySpelling.get(field);
        if (code == null && field.length() > Values.LONGEST) {
            throw new BadBoard(ErrorCode.UNKNOWN_SYMBOL, line, CellValues.describe(field) + "… is too long for a cell");
        } else if (code == null) {
            code = codeOfValue(Values.canonical(field), line);
            if (codesBySpelling.size() < MOST_SPELLINGS) {
                codesBySpelling.put(field, code);
            }
        }
        return code;
    }

    private int codeOfValue(String value, long line) {
        int code = values.indexOf(value);
        if (code < 0 && values.size() >= CODES - 2) {
            code = codeOfEquivalent(value);
        }
        if (code >= 0) {
            return code;
        } else if (values.size() == CODES) {
            String cause = "the board holds over a hundred different values; say which are free and which are traps,"
                    + " as in --free 0 --trap 1..255";
            throw new BadBoard(ErrorCode.UNKNOWN_SYMBOL, line, cause);
        }
        values.add(value);
        return values.size() - 1;
    }

    /** A range may name more values than there are codes, so the late ones share a code with one of their kind. */
    private int codeOfEquivalent(String value) {
        StatedValues kind = alphabet.free().has(value) ? alphabet.free() : alphabet.trap();
        int code = values.size() - 1;
        while (code >= ASCII && !kind.has(values.get(code))) {
            code--;
        }
        return code >= ASCII && kind.has(value) ? code : -1;
    }

    public int rows() {
        return rows.size();
    }

    /** The length of the first row. */
    public int cols() {
        return rows.get(0).length;
    }

    public long line(int row) {
        return lines.get(row);
    }

    byte[] codes(int row) {
        return rows.get(row);
    }

    /** The code of a value, or -1 if no cell can hold it. */
    int codeOf(String value) {
        return value.length() == 1 && value.charAt(0) < ASCII ? value.charAt(0) : values.indexOf(value);
    }

    /** The values that occur, the commonest first. */
    public List<String> values() {
        int[] counts = new int[CODES];
        for (byte[] row : rows) {
            for (byte code : row) {
                counts[code & 0xFF]++;
            }
        }
        List<String> present = new ArrayList<>();
        for (int code = 0; code < values.size(); code++) {
            if (counts[code] > 0) {
                present.add(values.get(code));
            }
        }
        present.sort(Comparator.comparingInt(value -> -counts[codeOf(value)]));
        return Collections.unmodifiableList(present);
    }

    /** The first cells that hold a value, in reading order. */
    public List<Cell> cellsOf(String value, int most) {
        int code = codeOf(value);
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < rows() && code >= 0; row++) {
            byte[] codes = codes(row);
            for (int col = 0; col < codes.length && cells.size() < most; col++) {
                if ((codes[col] & 0xFF) == code) {
                    cells.add(new Cell(row, col));
                }
            }
        }
        return cells;
    }

    /** Refuses a sheet without cells, and rows of unequal length. */
    public void checkShape() {
        if (rows.isEmpty() || widest == 0) {
            throw new BadBoard(ErrorCode.EMPTY, rows.isEmpty() ? 1 : line(0), "the grid is empty");
        }
        for (int row = 0; row < rows(); row++) {
            if (codes(row).length != cols()) {
                String cells = codes(row).length == 1 ? "1 cell" : codes(row).length + " cells";
                throw new BadBoard(
                        ErrorCode.RAGGED_ROW, line(row), "the row has " + cells + ", and the first row has " + cols());
            }
        }
    }

    /** Lays the cells out anew, in reading order, in rows of this length. */
    public void reshape(int cols) {
        ByteBuffer cells = ByteBuffer.allocate(rows() * cols());
        rows.forEach(cells::put);
        long line = line(0);
        rows.clear();
        lines.clear();
        widest = 0;
        for (int start = 0; start < cells.capacity(); start += cols) {
            add(Arrays.copyOfRange(cells.array(), start, start + cols), line);
        }
    }
}
