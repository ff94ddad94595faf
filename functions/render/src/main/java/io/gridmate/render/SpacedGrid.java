package io.gridmate.render;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Walls;
import io.gridmate.render.Ink.Tone;
import io.gridmate.render.internal.Area;
import java.util.Optional;
import java.util.function.Function;

/**
 * A board for a terminal, with room between its cells for walls and for links between partners.
 *
 * @param symbols what a free cell shows: three characters
 * @param partners the neighbour that a free cell is linked to
 */
record SpacedGrid(Board board, Ink ink, Function<Cell, String> symbols, Function<Cell, Optional<Cell>> partners) {
    static final int MAX_ROWS = 24;
    static final int MAX_COLS = 19;

    /** Each free cell shows one character, and the links reach up to it. */
    static SpacedGrid linked(
            Board board, Ink ink, Function<Cell, String> symbol, Function<Cell, Optional<Cell>> partners) {
        String link = ink.paint(Tone.DOMINO, "─");
        return new SpacedGrid(
                board,
                ink,
                cell -> (links(partners, cell, 0, -1) ? link : " ")
                        + symbol.apply(cell)
                        + (links(partners, cell, 0, 1) ? link : " "),
                partners);
    }

    /** Walls cannot be drawn in any other way. */
    static boolean suits(Board board, Area area) {
        return board.walls().isPresent() || (area.rows() <= MAX_ROWS && area.cols() <= MAX_COLS);
    }

    /** The entries of a key for the traps, and for the walls and the token if the board has them. */
    static String key(Board board, Ink ink) {
        return ink.paint(Tone.FAINT, "█") + " trap"
                + (board.walls().isPresent() ? "   ┃━ walls" : "")
                + (board.token().isPresent() ? "   " + ink.paint(Tone.TOKEN, "@") + " token" : "");
    }

    /** The one character of a cell that is not free. */
    static String taken(Board board, Cell cell, Ink ink) {
        return board.token().equals(Optional.of(cell)) ? ink.paint(Tone.TOKEN, "@") : ink.paint(Tone.FAINT, "█");
    }

    CellGrid draw(Area area) {
        CellGrid grid = new CellGrid(area, 4, ink);
        for (int row = area.top(); row <= area.lastRow(); row++) {
            grid.row(row, cell -> cell(cell) + toTheRight(cell));
            grid.below(row, this::below);
        }
        return grid;
    }

    private String cell(Cell cell) {
        if (board.isFree(cell)) {
            return symbols.apply(cell);
        }
        return board.token().equals(Optional.of(cell)) ? ink.paint(Tone.TOKEN, "(@)") : ink.paint(Tone.FAINT, "███");
    }

    private String toTheRight(Cell cell) {
        if (board.walls().filter(walls -> walls.isRightOf(cell)).isPresent()) {
            return "┃";
        }
        return links(partners, cell, 0, 1) ? ink.paint(Tone.DOMINO, "─") : " ";
    }

    private String below(Cell cell) {
        String post = board.walls().map(walls -> post(walls, cell)).orElse(" ");
        if (board.walls().filter(walls -> walls.isBelow(cell)).isPresent()) {
            return "━━━" + post;
        }
        return (links(partners, cell, 1, 0) ? " " + ink.paint(Tone.DOMINO, "│") + " " : "   ") + post;
    }

    /** Joins the walls that meet at a cell's lower right corner. */
    private static String post(Walls walls, Cell cell) {
        int arms = (walls.isRightOf(cell) ? 1 : 0)
                + (walls.isBelow(new Cell(cell.row(), cell.col() + 1)) ? 2 : 0)
                + (walls.isRightOf(new Cell(cell.row() + 1, cell.col())) ? 4 : 0)
                + (walls.isBelow(cell) ? 8 : 0);
        return " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋".substring(arms, arms + 1);
    }

    private static boolean links(Function<Cell, Optional<Cell>> partners, Cell cell, int down, int right) {
        return partners.apply(cell).equals(Optional.of(new Cell(cell.row() + down, cell.col() + right)));
    }
}
