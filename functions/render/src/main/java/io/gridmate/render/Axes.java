package io.gridmate.render;

import io.gridmate.engine.Cell;
import java.awt.Graphics2D;
import java.util.Optional;
import java.util.stream.IntStream;

/** Row and column numbers for an area whose top left corner is at the origin. */
final class Axes {
    /** The room that column numbers take above an area. */
    static final int ABOVE = 22;

    private static final int GAP = 8;

    private Axes() {}

    /** The room that row numbers take beside an area. */
    static int beside(Window area) {
        return (int) widest(area.lastRow()) + GAP;
    }

    /** How far the last column's number may reach past an area. */
    static int overhang(int lastCol) {
        return (int) widest(lastCol) / 2;
    }

    /** Also rings the focus, if it lies in the area. */
    static void paint(Graphics2D pen, Window area, double cellWidth, double cellHeight, Optional<Cell> focus) {
        focus.filter(area::contains).ifPresent(cell -> {
            int x = (int) ((cell.col() - area.left() + 0.5) * cellWidth);
            new Pieces(pen, 0, x, (int) ((cell.row() - area.top() + 0.5) * cellHeight)).ring();
        });
        for (int col : labelled(area.left(), area.cols(), 2 * widest(area.lastCol()) + GAP, cellWidth)) {
            double middle = (col - area.left() + 0.5) * cellWidth;
            Lettering.NUMBER.centre(pen, Integer.toString(col), middle, -ABOVE / 2.0);
        }
        for (int row : labelled(area.top(), area.rows(), 26, cellHeight)) {
            String number = Integer.toString(row);
            double middle = (row - area.top() + 0.5) * cellHeight;
            Lettering.NUMBER.write(pen, number, -GAP - Lettering.NUMBER.width(number), middle);
        }
    }

    /** Round numbers that leave each label its room, or the first number if the range holds none. */
    private static int[] labelled(int first, int count, double room, double cellSize) {
        int step = Window.roundStep(room, cellSize);
        int[] round = IntStream.iterate(
                        (first + step - 1) / step * step, number -> number < first + count, number -> number + step)
                .toArray();
        return round.length > 0 ? round : new int[] {first};
    }

    private static double widest(int last) {
        return Lettering.NUMBER.width("0".repeat(Integer.toString(last).length()));
    }
}
