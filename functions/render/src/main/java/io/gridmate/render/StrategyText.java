package io.gridmate.render;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Strategy;
import io.gridmate.render.Ink.Tone;
import io.gridmate.render.internal.Area;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Draws a hunter strategy for a terminal: linked dots while there is room, then an arrow per cell. Other steps get numbers. */
record StrategyText(Strategy strategy, Ink ink) {
    /** The most columns that leave room for two characters each. */
    private static final int MAX_SPACED_COLS = 38;

    /** The area, or as much of it around the start as a terminal can take, with a key below. */
    String draw(Area wanted) {
        Board board = strategy.board();
        boolean sideSteps = board.steps().equals(Steps.SIDE);
        Area area = CellGrid.partInView(wanted, strategy, !sideSteps);
        CellGrid grid =
                !sideSteps ? numberedPairs(area) : SpacedGrid.suits(board, area) ? linkedDots(area) : arrows(area);
        return grid.withNoteOnWindow(board);
    }

    private CellGrid linkedDots(Area area) {
        CellGrid grid = SpacedGrid.linked(strategy.board(), ink, cell -> symbol(cell, '○', '●'), strategy::partner)
                .draw(area);
        grid.line(key(ink.paint(Tone.DOMINO, "○───○") + " domino", ink.paint(Tone.WINNING, "●")));
        return grid;
    }

    /** Partners that are not side by side cannot be linked, so they share a number. */
    private CellGrid numberedPairs(Area area) {
        Map<Cell, Integer> numbers = new HashMap<>();
        CellGrid grid = CellGrid.of(area, 5, ink, cell -> {
            if (!strategy.board().isFree(cell)) {
                String taken = SpacedGrid.taken(strategy.board(), cell, ink);
                return strategy.board().token().equals(Optional.of(cell))
                        ? "  " + taken + "  "
                        : " " + taken.repeat(3) + " ";
            }
            Optional<Cell> partner = strategy.partner(cell);
            if (partner.isEmpty()) {
                return "  " + symbol(cell, '○', '●') + "  ";
            }
            if (!numbers.containsKey(cell)) {
                numbers.put(partner.get(), numbers.size() / 2 + 1);
                numbers.put(cell, numbers.get(partner.get()));
            }
            return ink.paint(Tone.DOMINO, String.format(Locale.ROOT, "%3d", numbers.get(cell))) + symbol(cell, ' ', '●')
                    + " ";
        });
        grid.line("");
        grid.line(key(ink.paint(Tone.DOMINO, "1 1") + " partners", ink.paint(Tone.WINNING, "●")));
        return grid;
    }

    private CellGrid arrows(Area area) {
        boolean spaced = area.cols() <= MAX_SPACED_COLS;
        CellGrid grid = CellGrid.of(area, spaced ? 2 : 1, ink, spaced ? this::spacedArrow : this::arrow);
        grid.line("");
        grid.line(key(
                ink.paint(Tone.DOMINO, spaced ? "○─○ v^" : ">< v^") + " dominoes", ink.paint(Tone.WINNING, "●►◄▼▲")));
        return grid;
    }

    /** Two characters leave room for a link across, though not for one down. */
    private String spacedArrow(Cell cell) {
        Board board = strategy.board();
        boolean isTrap = !board.isFree(cell) && !board.token().equals(Optional.of(cell));
        return strategy.partner(cell)
                .filter(partner -> partner.row() == cell.row())
                .map(partner ->
                        symbol(cell, '○', '●') + (partner.col() > cell.col() ? ink.paint(Tone.DOMINO, "─") : " "))
                .orElseGet(() -> arrow(cell) + (isTrap ? arrow(cell) : " "));
    }

    /** It points at the cell's partner. */
    private String arrow(Cell cell) {
        if (!strategy.board().isFree(cell)) {
            return SpacedGrid.taken(strategy.board(), cell, ink);
        }
        Cell partner = strategy.partner(cell).orElse(cell);
        int direction = 2 + 2 * (partner.row() - cell.row()) + partner.col() - cell.col();
        return symbol(cell, "^<○>v".charAt(direction), "▲◄●►▼".charAt(direction));
    }

    private String symbol(Cell cell, char plain, char winning) {
        if (strategy.start().filter(cell::equals).isPresent()) {
            return ink.paint(Tone.TOKEN, "S");
        }
        return strategy.isWinningStart(cell)
                ? ink.paint(Tone.WINNING, String.valueOf(winning))
                : ink.paint(Tone.DOMINO, String.valueOf(plain));
    }

    private String key(String domino, String winning) {
        String always = domino + "   " + SpacedGrid.key(strategy.board(), ink);
        return strategy.playsFirst()
                ? always + "   " + winning + " winning start   " + ink.paint(Tone.TOKEN, "S") + " start"
                : always;
    }
}
