package io.gridmate.render.internal.picture;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.render.internal.picture.Ink.Tone;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Draws a hunter game in progress for a terminal. It gives nothing of the strategy away. */
public final class GameText {
    private static final int MAX_ROWS = 18;
    private static final int MAX_COLS = 24;

    private GameText() {}

    /** The position after these moves, the placement first. Of a large board, only the token's surroundings. */
    public static String draw(Board board, List<Cell> moves, Ink ink) {
        Cell focus = moves.isEmpty() ? firstFreeCell(board) : moves.get(moves.size() - 1);
        Window window = Window.of(board).around(focus, MAX_ROWS, MAX_COLS);
        Set<Cell> visited = new HashSet<>(moves);
        String trap = ink.paint(Tone.FAINT, "███");
        String used = ink.paint(Tone.DOMINO, " x ");
        String token = ink.paint(Tone.TOKEN, "(@)");
        String legal = ink.paint(Tone.WINNING, " + ");

        Sheet sheet = new Sheet(window, 3, ink);
        for (int row = window.top(); row <= window.lastRow(); row++) {
            sheet.row(row, cell -> {
                int distance = Math.abs(cell.row() - focus.row()) + Math.abs(cell.col() - focus.col());
                if (!board.isFree(cell)) {
                    return trap;
                } else if (visited.contains(cell)) {
                    return distance == 0 ? token : used;
                }
                return distance == 1 && !moves.isEmpty() ? legal : " · ";
            });
        }
        sheet.line(token + " token " + legal + "legal move " + used + "visited  · free  " + trap + " trap");
        if (!window.equals(Window.of(board))) {
            sheet.line("Showing " + window.describe() + " of " + board.rows() + "×" + board.cols() + ".");
        }
        return sheet.toString();
    }

    private static Cell firstFreeCell(Board board) {
        for (int row = 0; row < board.rows(); row++) {
            for (int col = 0; col < board.cols(); col++) {
                if (board.isFree(new Cell(row, col))) {
                    return new Cell(row, col);
                }
            }
        }
        return new Cell(0, 0);
    }
}
