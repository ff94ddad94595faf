package io.gridmate.render;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.render.internal.Area;

/** The part of a hunter board to draw: its first row and column, and a size, which may reach past the board. */
public record Window(int top, int left, int rows, int cols) {
    public static final Window WHOLE = new Window(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE);

    /** Only such a window can be drawn. */
    public boolean beginsOn(Board board) {
        return board.contains(new Cell(top, left));
    }

    Area on(Board board) {
        return new Area(top, left, Math.min(rows, board.rows() - top), Math.min(cols, board.cols() - left));
    }
}
