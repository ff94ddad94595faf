package io.gridmate.render.internal.picture;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.render.internal.picture.Ink.Tone;
import java.util.function.Function;

/** A window of a board as lines of text, with column numbers above and row numbers to the left. */
final class CellGrid {
    /** The contest's largest board is drawn whole. */
    private static final int MAX_SIDE = 100;

    /** Few enough cells for the number of any pair to have three digits. */
    private static final int MAX_SPACED_SIDE = 30;

    private final StringBuilder text = new StringBuilder();
    private final Window window;
    private final Ink ink;
    private final int margin;

    /** A line for each row of the window. */
    static CellGrid of(Window window, int stride, Ink ink, Function<Cell, String> drawing) {
        CellGrid grid = new CellGrid(window, stride, ink);
        for (int row = window.top(); row <= window.lastRow(); row++) {
            grid.row(row, drawing);
        }
        return grid;
    }

    /** As much of a window around a cell as a terminal can take. Cells that must be drawn with space take more room. */
    static Window partAround(Window wanted, Cell focus, boolean needsSpace) {
        Cell centre = wanted.contains(focus) ? focus : new Cell(wanted.top(), wanted.left());
        return wanted.around(centre, needsSpace ? MAX_SPACED_SIDE : MAX_SIDE, needsSpace ? MAX_SPACED_SIDE : MAX_SIDE);
    }

    /** The text, with a last line that says so if it shows only a part of the board. */
    String withNoteOnWindow(Board board) {
        if (!window.equals(Window.of(board))) {
            line("Showing " + window.describe() + ". --window picks a part, and -o PICTURE.png draws more.");
        }
        return toString();
    }

    /** Each cell takes {@code stride} characters, and its symbol is at the middle one. */
    CellGrid(Window window, int stride, Ink ink) {
        this.window = window;
        this.ink = ink;
        this.margin = Integer.toString(window.lastRow()).length() + 1;
        StringBuilder ruler = new StringBuilder();
        int step = roundStep(Integer.toString(window.lastCol()).length() + 1, stride);
        for (int col = window.left(); col <= window.lastCol(); col++) {
            if (col % step == 0 || window.cols() == 1) {
                int place = margin + 1 + (col - window.left()) * stride + (stride - 1) / 2;
                ruler.append(" ".repeat(place - ruler.length())).append(col);
            }
        }
        line(ink.paint(Tone.FAINT, ruler.toString()));
    }

    /** The first of 1, 2, 5, 10, 20… cells that spans the room which a label needs. */
    static int roundStep(double room, double cellSize) {
        for (int power = 1; ; power *= 10) {
            for (int digit : new int[] {1, 2, 5}) {
                if (digit * power * cellSize >= room) {
                    return digit * power;
                }
            }
        }
    }

    void row(int row, Function<Cell, String> drawing) {
        String number = Integer.toString(row);
        cells(" ".repeat(margin - number.length()) + ink.paint(Tone.FAINT, number), row, drawing);
    }

    /** An unnumbered line, for what lies between a row and the next. */
    void below(int row, Function<Cell, String> drawing) {
        cells(" ".repeat(margin), row, drawing);
    }

    private void cells(String label, int row, Function<Cell, String> drawing) {
        StringBuilder line = new StringBuilder(label).append(' ');
        for (int col = window.left(); col <= window.lastCol(); col++) {
            line.append(drawing.apply(new Cell(row, col)));
        }
        line(line.toString());
    }

    void line(String line) {
        text.append(line.stripTrailing()).append('\n');
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
