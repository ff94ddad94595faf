package io.gridmate.render.internal.picture;

import io.gridmate.engine.Cell;
import io.gridmate.render.internal.picture.Ink.Tone;
import java.util.function.Function;

/** A window of a board as lines of text, with column numbers above and row numbers to the left. */
final class Sheet {
    private final StringBuilder text = new StringBuilder();
    private final Window window;
    private final Ink ink;
    private final int margin;

    /** Each cell takes {@code stride} characters, and its symbol is at the middle one. */
    Sheet(Window window, int stride, Ink ink) {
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
