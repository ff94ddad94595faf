package io.gridmate.render.internal.picture;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import java.util.Optional;

/** The part of a board that is drawn: its first row and column, and its size. */
public record Window(int top, int left, int rows, int cols) {
    public static Window of(Board board) {
        return new Window(0, 0, board.rows(), board.cols());
    }

    /** What of this window lies on the board; empty if nothing does. */
    public Optional<Window> clippedTo(Board board) {
        return board.contains(new Cell(top, left))
                ? Optional.of(
                        new Window(top, left, Math.min(rows, board.rows() - top), Math.min(cols, board.cols() - left)))
                : Optional.empty();
    }

    /** The largest part of this window within the given size, as nearly centred on a cell as its edges allow. */
    Window around(Cell centre, int maxRows, int maxCols) {
        int height = Math.min(rows, maxRows);
        int width = Math.min(cols, maxCols);
        return new Window(
                Math.max(top, Math.min(centre.row() - height / 2, top + rows - height)),
                Math.max(left, Math.min(centre.col() - width / 2, left + cols - width)),
                height,
                width);
    }

    int lastRow() {
        return top + rows - 1;
    }

    int lastCol() {
        return left + cols - 1;
    }

    boolean contains(Cell cell) {
        return cell.row() >= top && cell.row() <= lastRow() && cell.col() >= left && cell.col() <= lastCol();
    }

    String describe() {
        return "rows " + top + " to " + lastRow() + ", columns " + left + " to " + lastCol();
    }
}
