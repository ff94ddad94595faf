package io.gridmate.engine;

import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.RowText;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable grid of free cells and traps, held at one bit per cell. */
public final class Board {
    /** The most cells that a board may have. */
    public static final int MAX_CELLS = 100_000_000;

    private final int rows;
    private final int cols;
    private final long[] free;
    private final int freeCells;

    private Board(int rows, int cols, long[] free) {
        this.rows = rows;
        this.cols = cols;
        this.free = free;
        this.freeCells = Bits.count(free);
    }

    /** The board with these rows of {@code .} (free) and {@code #} (trap). */
    public static Board of(String... rows) {
        return of(List.of(rows));
    }

    /**
     * The board with these rows of {@code .} (free) and {@code #} (trap).
     *
     * @throws IllegalArgumentException if there is no cell, the rows differ in length or another symbol occurs
     */
    public static Board of(List<String> rows) {
        int cols = rows.isEmpty() ? 0 : rows.get(0).length();
        long[] free = Bits.allocate(cellCount(rows.size(), cols));
        int index = 0;
        for (String row : rows) {
            if (row.length() != cols) {
                throw new IllegalArgumentException(
                        "row " + index / cols + " has " + row.length() + " cells, row 0 has " + cols);
            }
            for (int col = 0; col < cols; col++, index++) {
                char symbol = row.charAt(col);
                if (symbol == '.') {
                    Bits.set(free, index);
                } else if (symbol != '#') {
                    throw new IllegalArgumentException(
                            "cell " + new Cell(index / cols, col) + " is '" + symbol + "', not '.' or '#'");
                }
            }
        }
        return new Board(rows.size(), cols, free);
    }

    /**
     * The board whose cell (row, col) is free when bit {@code row * cols + col} is set, with bits numbered as in
     * {@link java.util.BitSet#valueOf(long[])}. The array is copied; missing bits are traps and surplus ones ignored.
     *
     * @throws IllegalArgumentException if there is no cell, or more than {@link #MAX_CELLS}
     */
    public static Board fromBits(int rows, int cols, long[] free) {
        return new Board(rows, cols, Bits.copy(free, cellCount(rows, cols)));
    }

    private static int cellCount(int rows, int cols) {
        if (rows < 1 || cols < 1 || (long) rows * cols > MAX_CELLS) {
            throw new IllegalArgumentException("a board has 1 to " + MAX_CELLS + " cells, not " + rows + " by " + cols);
        }
        return rows * cols;
    }

    public int rows() {
        return rows;
    }

    public int cols() {
        return cols;
    }

    /** How many cells are free. */
    public int freeCells() {
        return freeCells;
    }

    public boolean contains(Cell cell) {
        return cell.row() >= 0 && cell.row() < rows && cell.col() >= 0 && cell.col() < cols;
    }

    /** False for a trap, and for a cell off the board. */
    public boolean isFree(Cell cell) {
        return contains(cell) && Bits.get(free, indexOf(cell));
    }

    /** One row, written with {@code .} and {@code #}. */
    public String row(int row) {
        byte[] text = new byte[cols];
        copyCells(Objects.checkIndex(row, rows) * cols, cols, text, 0);
        return new String(text, StandardCharsets.US_ASCII);
    }

    /** Writes {@code count} cells as ASCII, starting at cell number {@code first} in reading order. */
    public void copyCells(int first, int count, byte[] into, int offset) {
        Objects.checkFromIndexSize(first, count, rows * cols);
        RowText.board(free, first, count, into, offset);
    }

    int indexOf(Cell cell) {
        return cell.row() * cols + cell.col();
    }

    Cell cellAt(int index) {
        return new Cell(index / cols, index % cols);
    }

    /** Shared, not copied: callers only read it. */
    long[] freeBits() {
        return free;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board
                && rows == board.rows
                && cols == board.cols
                && Arrays.equals(free, board.free);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * rows + cols) + Arrays.hashCode(free);
    }

    /** The rows, each followed by a line feed. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            text.append(row(row)).append('\n');
        }
        return text.toString();
    }
}
