package io.gridmate.render;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The part of a hunter board to draw: its first row and column, and a size, which may reach past the board. */
public record Window(int top, int left, int rows, int cols) {
    public static final Window WHOLE = new Window(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE);

    /** Reads {@code ROW,COL,ROWS,COLS}, or throws IllegalArgumentException. */
    public static Window parse(String text) {
        if (!text.matches("\\d{1,9},\\d{1,9}(,(?!0+\\b)\\d{1,9}){2}")) {
            throw new IllegalArgumentException("--window '" + text
                    + "' is not ROW,COL,ROWS,COLS: a corner counted from 0, and a size of at least 1 by 1");
        }
        int[] numbers =
                Stream.of(text.split(",", -1)).mapToInt(Integer::parseInt).toArray();
        return new Window(numbers[0], numbers[1], numbers[2], numbers[3]);
    }

    /** Only such a window can be drawn. */
    public boolean beginsOn(Board board) {
        return board.contains(new Cell(top, left));
    }

    /** The area of the board that it shows. The methods below are for such an area. */
    Window on(Board board) {
        return new Window(top, left, Math.min(rows, board.rows() - top), Math.min(cols, board.cols() - left));
    }

    /** The largest part of this area within the given size, as nearly centred on a cell as its edges allow. */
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

    /** In reading order. */
    Stream<Cell> cells() {
        return IntStream.range(0, rows * cols).mapToObj(cell -> new Cell(top + cell / cols, left + cell % cols));
    }

    /** How far apart an axis is numbered: the first of 1, 2, 5, 10, 20… cells that spans the room which a label needs. */
    static int roundStep(double room, double cellSize) {
        for (int power = 1; ; power *= 10) {
            for (int digit : new int[] {1, 2, 5}) {
                if (digit * power * cellSize >= room) {
                    return digit * power;
                }
            }
        }
    }
}
