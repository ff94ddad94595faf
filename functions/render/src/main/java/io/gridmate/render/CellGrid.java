package io.gridmate.render;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Strategy;
import io.gridmate.render.Ink.Tone;
import io.gridmate.render.internal.Area;
import java.util.function.Function;

/** An area of a board as lines of text, with column numbers above and row numbers to the left. */
final class CellGrid {
    /** The contest's largest board is drawn whole. */
    private static final int MAX_SIDE = 100;

    /** Few enough cells for the number of any pair to have three digits. */
    private static final int MAX_SPACED_SIDE = 30;

    private final StringBuilder text = new StringBuilder();
    private final Area area;
    private final Ink ink;
    private final int margin;

    /** A line for each row of the area. */
    static CellGrid of(Area area, int stride, Ink ink, Function<Cell, String> drawing) {
        CellGrid grid = new CellGrid(area, stride, ink);
        for (int row = area.top(); row <= area.lastRow(); row++) {
            grid.row(row, drawing);
        }
        return grid;
    }

    /** As much of an area as a terminal can take, around the start or the token. Cells drawn with space take more. */
    static Area partInView(Area wanted, Strategy strategy, boolean needsSpace) {
        Cell centre = strategy.start()
                .or(strategy.board()::token)
                .filter(wanted::contains)
                .orElse(new Cell(wanted.top(), wanted.left()));
        int side = needsSpace || strategy.board().walls().isPresent() ? MAX_SPACED_SIDE : MAX_SIDE;
        return wanted.around(centre, side, side);
    }

    /** The text, with a last line that says so if it shows only a part of the board. */
    String withNoteOnWindow(Board board) {
        if (!area.equals(Window.WHOLE.on(board))) {
            line("Showing " + area.describe() + ". --window picks a part, and -o PICTURE.png draws more.");
        }
        return toString();
    }

    /** Each cell takes {@code stride} characters, and its symbol is at the middle one. */
    CellGrid(Area area, int stride, Ink ink) {
        this.area = area;
        this.ink = ink;
        this.margin = Integer.toString(area.lastRow()).length() + 1;
        StringBuilder ruler = new StringBuilder();
        int step = Area.roundStep(Integer.toString(area.lastCol()).length() + 1, stride);
        for (int col = area.left(); col <= area.lastCol(); col++) {
            if (col % step == 0 || area.cols() == 1) {
                int place = margin + 1 + (col - area.left()) * stride + (stride - 1) / 2;
                ruler.append(" ".repeat(place - ruler.length())).append(col);
            }
        }
        line(ink.paint(Tone.FAINT, ruler.toString()));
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
        for (int col = area.left(); col <= area.lastCol(); col++) {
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
