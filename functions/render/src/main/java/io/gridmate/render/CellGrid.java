package io.gridmate.render;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Strategy;
import io.gridmate.engine.Walls;
import io.gridmate.render.Ink.Tone;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** An area of a board as lines of text, with column numbers above and row numbers to the left. It is drawn once. */
final class CellGrid {
    /** The contest's largest board is drawn whole. */
    private static final int MAX_SIDE = 100;

    /** Few enough cells for the number of any pair to have three digits. */
    private static final int MAX_SPACED_SIDE = 30;

    private static final int MAX_LINKED_ROWS = 24;
    private static final int MAX_LINKED_COLS = 19;

    final Board board;
    final Window area;
    private final Ink ink;
    private final int margin;
    private final StringBuilder text = new StringBuilder();

    CellGrid(Board board, Window area, Ink ink) {
        this.board = board;
        this.area = area;
        this.ink = ink;
        this.margin = Integer.toString(area.lastRow()).length() + 1;
    }

    /** As much of an area as a terminal can take, around the start or the token. Cells drawn with space take more. */
    static CellGrid inView(Window wanted, Strategy strategy, boolean needsSpace, Ink ink) {
        Board board = strategy.board();
        Optional<Cell> centre = strategy.start().or(board::token).filter(wanted::contains);
        int side = needsSpace || board.walls().isPresent() ? MAX_SPACED_SIDE : MAX_SIDE;
        Window area = wanted.around(centre.orElse(new Cell(wanted.top(), wanted.left())), side, side);
        return new CellGrid(board, area, ink);
    }

    /** Whether there is room between the cells. Walls cannot be drawn without it. */
    boolean suitsLinks() {
        return board.walls().isPresent() || (area.rows() <= MAX_LINKED_ROWS && area.cols() <= MAX_LINKED_COLS);
    }

    /** A line for each row. Each cell takes {@code stride} characters, and its symbol is at the middle one. */
    void drawRows(int stride, Function<Cell, String> drawing) {
        ruler(stride);
        for (int row = area.top(); row <= area.lastRow(); row++) {
            cells(Integer.toString(row), row, drawing);
        }
    }

    /** Each free cell shows one character, and a link reaches up to it from its partner. */
    void drawLinked(Function<Cell, String> symbol, Function<Cell, Optional<Cell>> partners) {
        drawSpaced(cell -> link(partners, cell, 0, -1) + symbol.apply(cell) + link(partners, cell, 0, 1), partners);
    }

    /** Each free cell shows three characters, and walls and links lie between the cells. */
    void drawSpaced(Function<Cell, String> symbols, Function<Cell, Optional<Cell>> partners) {
        Function<Cell, String> right = cell -> hasWall(Walls::isRightOf, cell) ? "┃" : link(partners, cell, 0, 1);
        Function<Cell, String> below =
                cell -> hasWall(Walls::isBelow, cell) ? "━━━" : " " + link(partners, cell, 1, 0) + " ";
        ruler(4);
        for (int row = area.top(); row <= area.lastRow(); row++) {
            cells(Integer.toString(row), row, cell -> wide(cell, symbols) + right.apply(cell));
            cells("", row, cell -> below.apply(cell) + post(cell));
        }
    }

    private String wide(Cell cell, Function<Cell, String> symbols) {
        if (board.isFree(cell)) {
            return symbols.apply(cell);
        }
        return isToken(cell) ? ink.paint(Tone.TOKEN, "(@)") : ink.paint(Tone.FAINT, "███");
    }

    private String link(Function<Cell, Optional<Cell>> partners, Cell cell, int down, int right) {
        boolean linked = partners.apply(cell).equals(Optional.of(new Cell(cell.row() + down, cell.col() + right)));
        return linked ? ink.paint(Tone.DOMINO, down == 0 ? "─" : "│") : " ";
    }

    /** Joins the walls that meet at a cell's lower right corner. */
    private String post(Cell cell) {
        int arms = (hasWall(Walls::isRightOf, cell) ? 1 : 0)
                + (hasWall(Walls::isBelow, new Cell(cell.row(), cell.col() + 1)) ? 2 : 0)
                + (hasWall(Walls::isRightOf, new Cell(cell.row() + 1, cell.col())) ? 4 : 0)
                + (hasWall(Walls::isBelow, cell) ? 8 : 0);
        return " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋".substring(arms, arms + 1);
    }

    private boolean hasWall(BiPredicate<Walls, Cell> side, Cell cell) {
        return board.walls().filter(walls -> side.test(walls, cell)).isPresent();
    }

    boolean isToken(Cell cell) {
        return board.token().equals(Optional.of(cell));
    }

    /** The one character of a cell that is not free. */
    String taken(Cell cell) {
        return isToken(cell) ? ink.paint(Tone.TOKEN, "@") : ink.paint(Tone.FAINT, "█");
    }

    /** The entries of a key for the traps, and for the walls and the token if the board has them. */
    String key() {
        return ink.paint(Tone.FAINT, "█") + " trap"
                + (board.walls().isPresent() ? "   ┃━ walls" : "")
                + (board.token().isPresent() ? "   " + ink.paint(Tone.TOKEN, "@") + " token" : "");
    }

    private void ruler(int stride) {
        StringBuilder ruler = new StringBuilder();
        int step = Window.roundStep(Integer.toString(area.lastCol()).length() + 1, stride);
        for (int col = area.left(); col <= area.lastCol(); col++) {
            if (col % step == 0 || area.cols() == 1) {
                int place = margin + 1 + (col - area.left()) * stride + (stride - 1) / 2;
                ruler.append(" ".repeat(place - ruler.length())).append(col);
            }
        }
        line(ink.paint(Tone.FAINT, ruler.toString()));
    }

    private void cells(String number, int row, Function<Cell, String> drawing) {
        StringBuilder line = new StringBuilder(" ".repeat(margin - number.length()));
        line.append(number.isEmpty() ? "" : ink.paint(Tone.FAINT, number)).append(' ');
        new Window(row, area.left(), 1, area.cols()).cells().map(drawing).forEach(line::append);
        line(line.toString());
    }

    void line(String line) {
        text.append(line.stripTrailing()).append('\n');
    }

    /** The text. If it shows only a part of the board, a last line says which, and ends with this remark. */
    String finish(String remark) {
        if (!area.equals(Window.WHOLE.on(board))) {
            line("Showing rows " + area.top() + " to " + area.lastRow() + ", columns " + area.left() + " to "
                    + area.lastCol() + remark);
        }
        return text.toString();
    }

    String finish() {
        return finish(". --window picks a part, and -o PICTURE.png draws more.");
    }
}
