package io.gridmate.render;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.render.Ink.Tone;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Draws a hunter game in progress for a terminal. It gives nothing of the strategy away. */
public final class GameText {
    private static final int MAX_ROWS = 18;
    private static final int MAX_COLS = 24;

    private GameText() {}

    /** The position after these moves. Of a large board, only the token's surroundings. */
    public static String draw(Board start, List<Cell> moves, Ink ink) {
        Optional<Cell> position = moves.isEmpty() ? start.token() : Optional.of(moves.get(moves.size() - 1));
        Set<Cell> visited = new HashSet<>(moves);
        start.token().ifPresent(visited::add);
        Board board = start.token().isPresent() ? start.withoutToken() : start;
        List<Cell> reachable = position.map(board::neighbours).orElse(List.of());

        String trap = ink.paint(Tone.FAINT, "███");
        String used = ink.paint(Tone.DOMINO, " x ");
        String token = ink.paint(Tone.TOKEN, "(@)");
        String legal = ink.paint(Tone.WINNING, " + ");
        Function<Cell, String> symbols = cell -> {
            if (visited.contains(cell)) {
                return position.equals(Optional.of(cell)) ? token : used;
            }
            return !board.isFree(cell) ? trap : reachable.contains(cell) ? legal : " · ";
        };

        Window whole = Window.WHOLE.on(board);
        Optional<Cell> centre =
                position.or(() -> whole.cells().filter(board::isFree).findFirst());
        Window area = whole.around(centre.orElse(new Cell(0, 0)), MAX_ROWS, MAX_COLS);
        CellGrid grid = new CellGrid(board, area, ink);
        if (board.walls().isPresent()) {
            grid.drawSpaced(symbols, cell -> Optional.empty());
        } else {
            grid.drawRows(3, symbols);
        }
        grid.line(token + " token " + legal + "legal move " + used + "visited  · free  " + trap + " trap");
        return grid.finish(" of " + board.rows() + "×" + board.cols() + ".");
    }
}
