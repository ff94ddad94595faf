package io.gridmate.formats.internal.read.cells;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Walls;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import io.gridmate.formats.internal.read.bytes.TextInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Gathers one board after another, row by row, at one bit per cell and within the limits. */
public final class BoardBuilder {
    private static final long EACH_BYTE = 0x0101010101010101L;

    /** Multiplying by this gathers the lowest bits of eight bytes in the highest byte. */
    private static final long GATHER = 0x0102040810204080L;

    private static final int FIRST_WORDS = 256;
    private static final int KEPT_WORDS = 1 << 16;

    private final TextInput text;
    private final SizeLimits limits;
    private Symbols symbols;
    private long plainDot;
    private long plainHash;
    private long[] bits = new long[FIRST_WORDS];
    private int size;
    private int rowStart;
    private int rows;
    private int cols;
    private long meanings;
    private long rowMeanings;
    private int gap;
    private long firstLine;

    /** The last value of several symbols for a trap, and for a free cell. */
    private final String[] longValues = {"", ""};

    private Plausibility plausibility = new Plausibility();
    private TokenMarks marks = new TokenMarks();

    /** The text gives the line that a complaint is about. */
    public BoardBuilder(TextInput text, Symbols symbols, SizeLimits limits) {
        this.text = text;
        this.symbols = symbols;
        this.limits = limits;
        start(symbols);
    }

    public void start(Symbols boardSymbols) {
        symbols = boardSymbols;
        long dot = symbols.meaningOfByte('.');
        long hash = symbols.meaningOfByte('#');
        plainDot = (dot & ~hash & Symbols.FREE) != 0 && hash != 0 ? dot : 0;
        plainHash = hash;
        rowStart = 0;
        rows = 0;
        cols = 0;
        meanings = 0;
        Arrays.fill(longValues, "");
        plausibility = new Plausibility();
        marks = new TokenMarks();
        dropRow();
    }

    public Symbols symbols() {
        return symbols;
    }

    public int rows() {
        return rows;
    }

    /** The length of the first row, once that has ended. */
    public int cols() {
        return cols;
    }

    /** The cells so far in the row that has not ended. */
    public int rowLength() {
        return size - rowStart;
    }

    /** From now on any symbol of this board may turn out to be its token's, as in JSON, where that is said later. */
    public TokenMarks awaitToken() {
        marks.watchAll();
        return marks;
    }

    public void add(int symbol) {
        long meaning = symbols.meaning(symbol);
        if (meaning == 0) {
            marks.addStray(symbol, unknown(symbol));
            meaning = Symbols.CELL;
        }
        add(meaning, symbol);
    }

    /** Adds a table's value. An empty one counts as a space. */
    public void add(String value) {
        if (value.isEmpty() && !symbols.takesSpace()) {
            throw emptyCell();
        } else if (value.isEmpty() || Values.isOneSymbol(value)) {
            add(value.isEmpty() ? ' ' : value.codePointAt(0));
        } else if (symbols.meaning(value) != 0) {
            long meaning = symbols.meaning(value);
            add(meaning, TokenMarks.IN_LONG_VALUE);
            if ((meaning & Symbols.TOKEN) == 0) {
                longValues[(int) meaning & Symbols.FREE] = value;
            }
        } else {
            throw unknown(value);
        }
    }

    private void add(long meaning, int symbol) {
        marks.add(symbol, (meaning & Symbols.TOKEN) != 0, size);
        rowMeanings |= meaning;
        append(meaning & Symbols.FREE, 1);
    }

    /** Adds a symbol of a row that has nothing between its cells, though blanks may stand at its ends. */
    public void addUnlessEdge(int symbol) {
        if (Characters.isBlank(symbol) && symbols.meaning(symbol) == 0) {
            addGap(symbol);
        } else if (gap != ByteWindow.END) {
            throw unknown(gap);
        } else if (!Characters.isSelector(symbol)) {
            add(symbol);
        }
    }

    /** Takes a symbol that is no cell, and so may stand only before or after a row's cells. */
    public void addGap(int symbol) {
        gap = rowLength() > 0 ? symbol : ByteWindow.END;
    }

    /** Adds the one-byte cells that stand together from an offset of the window, and gives the offset after them. */
    public int addRun(ByteWindow bytes, int from) {
        int at = plainDot == 0 ? from : addPlainRun(bytes, from);
        for (long meaning = symbols.meaningOfByte(bytes.at(at)); meaning != 0; ) {
            long run = 0;
            int count = 0;
            for (; meaning != 0 && count < Long.SIZE; count++) {
                run |= (meaning & Symbols.FREE) << count;
                rowMeanings |= meaning;
                meaning = symbols.meaningOfByte(bytes.at(++at));
            }
            append(run, count);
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

    /**
     * Adds up to a row of cells from the start of the window, for as long as this joint of one or two bytes stands
     * between them. Each is one byte, or the last long value of its kind. Gives the offset after the last cell.
     */
    public int addJoined(ByteWindow bytes, String joint) {
        int first = joint.charAt(0);
        int last = joint.charAt(joint.length() - 1);
        int end = 0;
        long run = 0;
        int count = 0;
        for (int col = 0, at = 0; col < cols; col++, at = end + joint.length()) {
            end = at + 1;
            long meaning = symbols.meaningOfByte(bytes.at(at));
            if (meaning == 0 || (bytes.at(end) != first && bytes.at(end) > '\r')) {
                String value = bytes.startsAt(at, longValues[0]) ? longValues[0] : longValues[1];
                meaning = value.isEmpty() || !bytes.startsAt(at, value) ? 0 : symbols.meaning(value);
                end = at + value.length();
            }
            if (meaning == 0
                    || (col + 1 < cols && (bytes.at(end) != first || bytes.at(end + joint.length() - 1) != last))) {
                break;
            }
            rowMeanings |= meaning;
            run |= (meaning & Symbols.FREE) << count;
            if (++count == Long.SIZE) {
                append(run, count);
                run = 0;
                count = 0;
            }
        }
        append(run, count);
        return end;
    }

    public int longestValue() {
        return Math.max(1, Math.max(longValues[0].length(), longValues[1].length()));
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
        rowMeanings |= ((traps & taken) != 0 ? plainHash : 0) | ((~traps & taken) != 0 ? plainDot : 0);
        append(~traps, count);
    }

    /** Bits from {@code size} on are arbitrary, so nothing is cleared between rows or boards. */
    private void append(long run, int count) {
        int word = size >>> 6;
        if (word + 1 >= bits.length) {
            grow();
        }
        bits[word] = (bits[word] & ((1L << size) - 1)) | (run << size);
        bits[word + 1] = run >>> 1 >>> ~size;
        size += count;
    }

    private void grow() {
        checkSize(rows + 1, Math.max(cols, rowLength()));
        bits = Arrays.copyOf(bits, Math.min(2 * bits.length, Board.MAX_CELLS / Long.SIZE + 4));
    }

    private void checkSize(int atLeastRows, int atLeastCols) {
        if (symbols.equals(Symbols.COINS)) {
            limits.checkCoins(atLeastCols, text.line());
        } else {
            limits.checkGrid(atLeastRows, atLeastCols, text.line());
        }
    }

    public void dropRow() {
        size = rowStart;
        rowMeanings = 0;
        gap = ByteWindow.END;
    }

    public void endRow() {
        int length = rowLength();
        if (rows > 0 && length != cols) {
            throw ragged("the first row has " + cols);
        } else if (length == 0) {
            throw new BadBoard(ErrorCode.EMPTY, text.line(), "the row is empty");
        }
        meanings |= rowMeanings;
        if ((meanings & Symbols.STATED) != 0 && (meanings & Symbols.USUAL) != 0) {
            String cause =
                    "the board mixes the symbols of --free and --trap with others, such as . or #; state them all";
            throw new BadBoard(ErrorCode.UNKNOWN_SYMBOL, text.line(), cause);
        }
        if ((meanings & Symbols.AS_NUMBER) != 0 && (meanings & Symbols.AS_DIGIT) != 0) {
            String cause = "an option may name one number or each of its digits; write it as in 10.0, or as in 1,0";
            throw new BadBoard(ErrorCode.AMBIGUOUS_SYMBOLS, text.line(), cause);
        }
        checkSize(rows + 1, length);
        firstLine = rows == 0 ? text.line() : firstLine;
        if (symbols.takesAnySymbol()) {
            plausibility.addRow(rowMeanings, text.line());
        }
        rows++;
        cols = length;
        rowStart = size;
        dropRow();
    }

    public BadBoard ragged(String expectation) {
        String cells = rowLength() == 1 ? "1 cell" : rowLength() + " cells";
        return new BadBoard(ErrorCode.RAGGED_ROW, text.line(), "the row has " + cells + ", " + expectation);
    }

    public BadBoard unknown(int symbol) {
        return new BadBoard(ErrorCode.UNKNOWN_SYMBOL, text.line(), symbols.complaint(symbol, rowLength()));
    }

    public BadBoard unknown(String value) {
        String advice = value.matches("\\.{3}")
                ? "; the program that printed the table may have left part of it out"
                : "; say what it is with --free or --trap";
        String cause = "'"
                + value.substring(0, value.offsetByCodePoints(0, Math.min(30, value.codePointCount(0, value.length()))))
                + "' in column " + rowLength() + " is neither a free cell nor a trap";
        return new BadBoard(ErrorCode.UNKNOWN_SYMBOL, text.line(), cause + advice);
    }

    public BadBoard emptyCell() {
        String cause =
                "the row has an empty cell; fill it, or list a space under --free or --trap to say what empty cells are";
        return new BadBoard(ErrorCode.EMPTY_CELL, text.line(), cause);
    }

    /** The board under its rules, if it is plausible. */
    public Board toBoard(Rules rules, Optional<Walls> walls) {
        if (symbols.takesAnySymbol()) {
            plausibility.check(rows, cols, symbols.othersAreFree(), firstLine);
        }
        List<Cell> marked = new ArrayList<>();
        for (int index : marks.indexesOf(rules.tokenSymbol())) {
            marked.add(new Cell(index / cols, index % cols));
            bits[index >>> 6] |= 1L << index;
        }
        Board board = Board.fromBits(rows, cols, bits);
        release();
        if (walls.isPresent() && (walls.get().rows() != rows || walls.get().cols() != cols)) {
            throw new BadBoard(
                    ErrorCode.BAD_WALLS,
                    firstLine,
                    "the walls need a symbol for each cell of the " + rows + " by " + cols + " grid");
        }
        return rules.applyTo(walls.map(board::withWalls).orElse(board), marked, limits, firstLine);
    }

    /** Ends the one row of a game of row and coins. */
    public RowAndCoins toCoins() {
        if (size < 2) {
            throw new BadBoard(ErrorCode.SHORT_ROW, text.line(), "a row of A and B has two or more cells, not " + size);
        }
        checkSize(1, size);
        byte[] row = new byte[size];
        for (int i = 0; i < size; i++) {
            row[i] = (byte) ('B' - (bits[i >>> 6] >>> i & 1));
        }
        release();
        return new RowAndCoins(new String(row, ISO_8859_1));
    }

    /** A large board's solver needs the room. */
    private void release() {
        if (bits.length > KEPT_WORDS) {
            bits = new long[FIRST_WORDS];
        }
    }
}
