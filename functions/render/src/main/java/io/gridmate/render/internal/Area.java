package io.gridmate.render.internal;

import io.gridmate.engine.Cell;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rectangle of cells that all lie on a board. */
public record Area(int top, int left, int rows, int cols) {
    /** The largest part of this area within the given size, as nearly centred on a cell as its edges allow. */
    public Area around(Cell centre, int maxRows, int maxCols) {
        int height = Math.min(rows, maxRows);
        int width = Math.min(cols, maxCols);
        return new Area(
                Math.max(top, Math.min(centre.row() - height / 2, top + rows - height)),
                Math.max(left, Math.min(centre.col() - width / 2, left + cols - width)),
                height,
                width);
    }

    public int lastRow() {
        return top + rows - 1;
    }

    public int lastCol() {
        return left + cols - 1;
    }

    public boolean contains(Cell cell) {
        return cell.row() >= top && cell.row() <= lastRow() && cell.col() >= left && cell.col() <= lastCol();
    }

    /** In reading order. */
    public Stream<Cell> cells() {
        return IntStream.range(0, rows * cols).mapToObj(cell -> new Cell(top + cell / cols, left + cell % cols));
    }

    public String describe() {
        return "rows " + top + " to " + lastRow() + ", columns " + left + " to " + lastCol();
    }

    /** How far apart an axis is numbered: the first of 1, 2, 5, 10, 20… cells that spans the room which a label needs. */
    public static int roundStep(double room, double cellSize) {
        for (int power = 1; ; power *= 10) {
            for (int digit : new int[] {1, 2, 5}) {
                if (digit * power * cellSize >= room) {
                    return digit * power;
                }
            }
        }
    }
}
