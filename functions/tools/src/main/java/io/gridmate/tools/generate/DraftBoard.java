package io.gridmate.tools.generate;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Walls;
import io.gridmate.tools.generate.BoardRecipe.TrapShares;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A board being drawn, at one bit per cell. It starts as all traps. */
final class DraftBoard {
    private final int rows;
    private final int cols;
    private final long[] free;
    private @Nullable Walls walls;

    DraftBoard(int rows, int cols) {
        this.rows = rows;
        this.cols = cols;
        this.free = new long[(rows * cols + 63) / 64];
    }

    DraftBoard copy() {
        DraftBoard copy = new DraftBoard(rows, cols);
        copy.setCells(this);
        copy.walls = walls;
        return copy;
    }

    /** Takes the free cells of another board of the same size. */
    void setCells(DraftBoard other) {
        System.arraycopy(other.free, 0, free, 0, free.length);
    }

    int rows() {
        return rows;
    }

    int cols() {
        return cols;
    }

    boolean contains(int row, int col) {
        return row >= 0 && row < rows && col >= 0 && col < cols;
    }

    boolean isFree(int row, int col) {
        int cell = row * cols + col;
        return contains(row, col) && (free[cell >>> 6] & (1L << cell)) != 0;
    }

    void free(int row, int col) {
        int cell = row * cols + col;
        free[cell >>> 6] |= 1L << cell;
    }

    void trap(int row, int col) {
        int cell = row * cols + col;
        free[cell >>> 6] &= ~(1L << cell);
    }

    void freeAll() {
        Arrays.fill(free, -1);
    }

    void freeRun(int row, int firstCol, int count) {
        for (int col = firstCol; col < firstCol + count; col++) {
            free(row, col);
        }
    }

    /** Whether a step leads to a free cell and crosses no wall. */
    boolean canStep(int row, int col, GridDirection way) {
        if (!isFree(row + way.rows, col + way.cols)) {
            return false;
        } else if (walls == null) {
            return true;
        }
        Cell first = new Cell(Math.min(row, row + way.rows), Math.min(col, col + way.cols));
        return !(way.rows == 0 ? walls.isRightOf(first) : walls.isBelow(first));
    }

    void setWalls(Walls newWalls) {
        walls = newWalls;
    }

    /** Makes each cell a trap with the chance of its colour. */
    void scatterTraps(TrapShares shares, SeededRandom random) {
        for (int word = 0; word < free.length && shares.even() + shares.odd() > 0; word++) {
            long traps = random.bits(shares.even());
            if (shares.odd() != shares.even()) {
                long odd = oddCells(word);
                traps = (traps & ~odd) | (random.bits(shares.odd()) & odd);
            }
            free[word] &= ~traps;
        }
    }

    private long oddCells(int word) {
        long odd = 0;
        for (int bit = 0, cell = word * Long.SIZE; bit < Long.SIZE; bit++, cell++) {
            odd |= ((cell / cols + cell % cols) & 1L) << bit;
        }
        return odd;
    }

    Board toBoard() {
        Board board = Board.fromBits(rows, cols, free);
        return walls == null ? board : board.withWalls(walls);
    }
}
