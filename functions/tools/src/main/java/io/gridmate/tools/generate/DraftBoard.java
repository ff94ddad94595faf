package io.gridmate.tools.generate;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Step;
import io.gridmate.engine.Walls;
import io.gridmate.tools.generate.BoardRecipe.TrapShares;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A board being drawn, at one bit per cell. It starts as all traps. Cells are numbered in reading order. */
final class DraftBoard {
    /** The side steps, clockwise from the right. */
    static final List<Step> WAYS = List.of(new Step(0, 1), new Step(1, 0), new Step(0, -1), new Step(-1, 0));

    static final int NOWHERE = -1;

    final int rows;
    final int cols;

    @Nullable
    Walls walls;

    private final long[] free;

    DraftBoard(int rows, int cols) {
        this.rows = rows;
        this.cols = cols;
        this.free = new long[(rows * cols + 63) / 64];
    }

    static Step turnedRight(Step way) {
        return new Step(way.right(), -way.down());
    }

    DraftBoard copy() {
        DraftBoard copy = new DraftBoard(rows, cols);
        System.arraycopy(free, 0, copy.free, 0, free.length);
        copy.walls = walls;
        return copy;
    }

    boolean contains(int row, int col) {
        return row >= 0 && row < rows && col >= 0 && col < cols;
    }

    boolean isFree(int row, int col) {
        return contains(row, col) && isFree(row * cols + col);
    }

    boolean isFree(int cell) {
        return (free[cell >>> 6] & (1L << cell)) != 0;
    }

    void free(int cell) {
        free[cell >>> 6] |= 1L << cell;
    }

    void trap(int cell) {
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

    void free(int row, int col) {
        free(row * cols + col);
    }

    /** The free cell that a step leads to without crossing a wall, or else NOWHERE. */
    int neighbour(int cell, Step way) {
        if (!isFree(cell / cols + way.down(), cell % cols + way.right())) {
            return NOWHERE;
        }
        int next = cell + way.down() * cols + way.right();
        Cell first = new Cell(Math.min(cell, next) / cols, Math.min(cell, next) % cols);
        return walls != null && (way.down() == 0 ? walls.isRightOf(first) : walls.isBelow(first)) ? NOWHERE : next;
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
            odd |= (long) colour(cell) << bit;
        }
        return odd;
    }

    int colour(int cell) {
        return (cell / cols + cell % cols) & 1;
    }

    Board toBoard() {
        Board board = Board.fromBits(rows, cols, free);
        return walls == null ? board : board.withWalls(walls);
    }
}
