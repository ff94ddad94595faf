package io.gridmate.engine;

import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.RowText;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Thin walls between the cells of a board, which a side step cannot cross. The outer border is not kept. Immutable. */
public final class Walls {
    /** By whether there is a wall to the right (1) and one below (2). */
    private static final String SYMBOLS = ".|_+";

    private final int rows;
    private final int cols;
    private final long[] right;
    private final long[] below;

    private Walls(int rows, int cols, long[] right, long[] below) {
        this.rows = rows;
        this.cols = cols;
        this.right = right;
        this.below = below;
        for (int row = 1; row <= rows; row++) {
            Bits.clear(right, row * cols - 1);
        }
        for (int col = 0; col < cols; col++) {
            Bits.clear(below, (rows - 1) * cols + col);
        }
    }

    /** As {@link #of(List)}. */
    public static Walls of(String... rows) {
        return of(List.of(rows));
    }

    /**
     * The walls in these rows, a symbol per cell: {@code .} none, {@code |} one to the cell's right, {@code _} one below
     * it, {@code +} both.
     *
     * @throws IllegalArgumentException if there is no cell, the rows differ in length or another symbol occurs
     */
    public static Walls of(List<String> rows) {
        int cols = rows.isEmpty() ? 0 : rows.get(0).length();
        long[] right = Bits.allocate(Board.cellCount(rows.size(), cols));
        long[] below = right.clone();
        int index = 0;
        for (String row : rows) {
            if (row.length() != cols) {
                throw new IllegalArgumentException(
                        "row " + index / cols + " of the walls has " + row.length() + " cells, row 0 has " + cols);
            }
            for (int col = 0; col < cols; col++, index++) {
                long sides = SYMBOLS.indexOf(row.charAt(col));
                if (sides < 0) {
                    throw new IllegalArgumentException("cell " + new Cell(index / cols, col) + " of the walls is '"
                            + row.charAt(col) + "', not '.', '|', '_' or '+'");
                }
                Bits.orWindow(right, index, sides & 1);
                Bits.orWindow(below, index, sides >> 1);
            }
        }
        return new Walls(rows.size(), cols, right, below);
    }

    /**
     * The walls to the right of and below the cells whose bits are set, numbered as for {@link Board#fromBits}.
     *
     * @throws IllegalArgumentException if there is no cell, or more than {@link Board#MAX_CELLS}
     */
    public static Walls fromBits(int rows, int cols, long[] right, long[] below) {
        int cells = Board.cellCount(rows, cols);
        return new Walls(rows, cols, Bits.copy(right, cells), Bits.copy(below, cells));
    }

    public int rows() {
        return rows;
    }

    public int cols() {
        return cols;
    }

    /** Whether a wall parts this cell from the one to its right. False at the border and off the board. */
    public boolean isRightOf(Cell cell) {
        return isSet(right, cell);
    }

    /** Whether a wall parts this cell from the one below. False at the border and off the board. */
    public boolean isBelow(Cell cell) {
        return isSet(below, cell);
    }

    private boolean isSet(long[] walls, Cell cell) {
        boolean inside = cell.row() >= 0 && cell.row() < rows && cell.col() >= 0 && cell.col() < cols;
        return inside && Bits.get(walls, cell.row() * cols + cell.col());
    }

    /** One row, as {@link #of(List)} reads it. */
    public String row(int row) {
        byte[] text = new byte[cols];
        copyCells(Objects.checkIndex(row, rows) * cols, cols, text, 0);
        return new String(text, StandardCharsets.US_ASCII);
    }

    /** Writes {@code count} cells as ASCII, starting at cell number {@code first} in reading order. */
    public void copyCells(int first, int count, byte[] into, int offset) {
        Objects.checkFromIndexSize(first, count, rows * cols);
        RowText.walls(right, below, first, count, into, offset);
    }

    /** The walls to the right, then those below. Shared, not copied: callers only read them. */
    long[][] bits() {
        return new long[][] {right, below};
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Walls walls
                && rows == walls.rows
                && cols == walls.cols
                && Arrays.deepEquals(bits(), walls.bits());
    }

    @Override
    public int hashCode() {
        return 31 * (31 * rows + cols) + Arrays.deepHashCode(bits());
    }
}
