package io.gridmate.engine.internal;

import static io.gridmate.engine.internal.Matching.NONE;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which places of a board are one step apart, whether or not they are traps. Cells are numbered in reading order. */
public final class Adjacency {
    public final int rows;
    public final int cols;
    public final Directions directions;
    /** The cells with a wall to their right, then those with one below. Only side steps have walls. */
    private final long @Nullable [][] walls;

    public Adjacency(int rows, int cols, Directions directions, long @Nullable [][] walls) {
        this.rows = rows;
        this.cols = cols;
        this.directions = directions;
        this.walls = walls;
    }

    public boolean hasWalls() {
        return walls != null;
    }

    /** The cells with a wall to their {@link Directions#RIGHT}, or {@link Directions#DOWN}. There must be walls. */
    public long[] walls(int direction) {
        return Objects.requireNonNull(walls)[direction >> 1];
    }

    /** 0 or 1. Every step changes it, if the directions {@link Directions#haveColours}. */
    public int colourOf(int cell) {
        return directions.colourOf(cell / cols, cell % cols);
    }

    /** What a step adds to a cell's number. */
    public int offset(int direction) {
        return directions.down(direction) * cols + directions.right(direction);
    }

    /** The cell one step away, or {@link Matching#NONE} beyond an edge or a wall. */
    public int neighbour(int cell, int direction) {
        int target = cell + offset(direction);
        int right = directions.right(direction);
        int col = right == 0 ? 0 : cell % cols + right;
        boolean inside = target >= 0 && target < rows * cols && col >= 0 && col < cols;
        return inside && (walled(cell, direction) & 1) == 0 ? target : NONE;
    }

    /** Of the 64 cells from {@code first} on, those with a wall in this direction. */
    private long walled(int first, int direction) {
        return walls == null ? 0 : Bits.window(walls[direction >> 1], first + Math.min(0, offset(direction)));
    }

    /** The cells from which a step in this direction leads to one of the targets. */
    public long[] leadingTo(long[] targets, int direction) {
        long[] sources = new long[targets.length];
        int down = directions.down(direction);
        int right = directions.right(direction);
        int offset = offset(direction);
        for (int row = Math.max(0, -down); row < rows - Math.max(0, down); row++) {
            int end = (row + 1) * cols - Math.max(0, right);
            for (int cell = row * cols + Math.max(0, -right); cell < end; cell += 64) {
                long inRow = -1L >>> Math.max(0, 64 - (end - cell));
                Bits.orWindow(sources, cell, Bits.window(targets, cell + offset) & inRow & ~walled(cell, direction));
            }
        }
        return sources;
    }
}
