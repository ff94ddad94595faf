package io.gridmate.render.internal.picture;

import java.awt.Graphics2D;
import java.util.stream.IntStream;

/** Row and column numbers for a window whose top left corner is at the origin. */
final class Axes {
    /** The room that column numbers take above a window. */
    static final int ABOVE = 22;

    private static final int GAP = 8;

    private Axes() {}

    /** The room that row numbers take beside a window. */
    static int beside(Window window) {
        return (int) widest(window.lastRow()) + GAP;
    }

    /** How far the last column's number may reach past a window. */
    static int overhang(Window window) {
        return (int) widest(window.lastCol()) / 2;
    }

    static void paint(Graphics2D pen, Window window, double cellWidth, double cellHeight) {
        for (int col : labelled(window.left(), window.cols(), 2 * widest(window.lastCol()) + GAP, cellWidth)) {
            double middle = (col - window.left() + 0.5) * cellWidth;
            Lettering.NUMBER.centre(pen, Integer.toString(col), middle, -ABOVE / 2.0);
        }
        for (int row : labelled(window.top(), window.rows(), 26, cellHeight)) {
            String number = Integer.toString(row);
            double middle = (row - window.top() + 0.5) * cellHeight;
            Lettering.NUMBER.write(pen, number, -GAP - Lettering.NUMBER.width(number), middle);
        }
    }

    /** Round numbers that leave each label its room, or the first number if the range holds none. */
    private static int[] labelled(int first, int count, double room, double cellSize) {
        int step = CellGrid.roundStep(room, cellSize);
        int[] round = IntStream.iterate(
                        (first + step - 1) / step * step, number -> number < first + count, number -> number + step)
                .toArray();
        return round.length > 0 ? round : new int[] {first};
    }

    private static double widest(int last) {
        return Lettering.NUMBER.width("0".repeat(Integer.toString(last).length()));
    }
}
