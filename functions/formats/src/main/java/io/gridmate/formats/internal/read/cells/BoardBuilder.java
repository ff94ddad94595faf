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

    private static final int FIRST_WORDS = 256;
    private static final int KEPT_WORDS = 1 << 16;
    private static final int ROWS_PER_CHECK = 256;

    private final TextInput text;
    private final SizeLimits limits;
    private Symbols symbols;
    private CellRuns runs;
    private long[] bits = new long[FIRST_WORDS];
    private int size;
    private int rowStart;
    private int rows;
    private int cols;
    private long meanings;
    private long rowMeanings;
    private int gap;
    private int admittedRows;
    private long firstLine;

    private Plausibility plausibility = new Plausibility();
    private TokenMarks marks = new TokenMarks();

    /** The text gives the line that a complaint is about. */
    public BoardBuilder(TextInput text, Symbols symbols, SizeLimits limits) {
        this.text = text;
        this.limits = limits;
        this.symbols = symbols;
        this.runs = new CellRuns(this, symbols);
        dropRow();
    }

    public void start(Symbols boardSymbols) {
        symbols = boardSymbols;
        runs = new CellRuns(this, symbols);
        rowStart = 0;
        rows = 0;
        admittedRows = 0;
        cols = 0;
        meanings = 0;

        plausibility = new Plausibility();
        marks = new TokenMarks();
        dropRow();
    }

    public Symbols symbols() {
        return symbols;
    }

    public CellRuns runs() {
        return runs;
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
            runs.remember(value, meaning);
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

    void addMeanings(long meaningsInRow) {
        rowMeanings |= meaningsInRow;
    }

    /** Bits from {@code size} on are arbitrary, so nothing is cleared between rows or boards. */
    void append(long run, int count) {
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
        if (rows >= admittedRows) {
            checkSize(rows + 1, length);
            admittedRows = limits.admits(rows + ROWS_PER_CHECK, length) ? rows + ROWS_PER_CHECK : 0;
        }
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
            plausibility.check(rows, cols, symbols, firstLine);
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
