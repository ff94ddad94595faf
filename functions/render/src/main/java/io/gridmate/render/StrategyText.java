package io.gridmate.render;

import io.gridmate.engine.Cell;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Strategy;
import io.gridmate.render.Ink.Tone;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Draws a hunter strategy for a terminal: linked dots while there is room, then an arrow per cell. Other steps get numbers. */
record StrategyText(Strategy strategy, CellGrid grid, Ink ink) {
    /** The most columns that leave room for two characters each. */
    private static final int MAX_SPACED_COLS = 38;

    /** The area, or as much of it around the start as a terminal can take, with a key below. */
    static String draw(Strategy strategy, Window wanted, Ink ink) {
        boolean numbered = !strategy.board().steps().equals(Steps.SIDE);
        return new StrategyText(strategy, CellGrid.inView(wanted, strategy, numbered, ink), ink).draw(numbered);
    }

    private String draw(boolean numbered) {
        if (numbered) {
            Map<Cell, Integer> numbers = new HashMap<>();
            grid.drawRows(5, cell -> numberedPair(cell, numbers));
            grid.line("\n" + key("1 1", "partners", "●"));
        } else if (grid.suitsLinks()) {
            grid.drawLinked(cell -> symbol(cell, '○', '●'), strategy::partner);
            grid.line(key("○───○", "domino", "●"));
        } else {
            boolean spaced = grid.area.cols() <= MAX_SPACED_COLS;
            grid.drawRows(spaced ? 2 : 1, spaced ? this::spacedArrow : this::arrow);
            grid.line("\n" + key(spaced ? "○─○ v^" : ">< v^", "dominoes", "●►◄▼▲"));
        }
        return grid.finish();
    }

    /** Partners that are not side by side cannot be linked, so they share a number. */
    private String numberedPair(Cell cell, Map<Cell, Integer> numbers) {
        if (!grid.board.isFree(cell)) {
            return grid.isToken(cell)
                    ? "  " + grid.taken(cell) + "  "
                    : " " + grid.taken(cell).repeat(3) + " ";
        }
        Optional<Cell> partner = strategy.partner(cell);
        if (partner.isEmpty()) {
            return "  " + symbol(cell, '○', '●') + "  ";
        }
        int number = numbers.getOrDefault(cell, numbers.size() + 1);
        if (!numbers.containsKey(cell)) {
            numbers.put(partner.get(), number);
        }
        return ink.paint(Tone.DOMINO, String.format(Locale.ROOT, "%3d", number)) + symbol(cell, ' ', '●') + " ";
    }

    /** Two characters leave room for a link across, though not for one down. */
    private String spacedArrow(Cell cell) {
        Cell partner = strategy.partner(cell).orElse(cell);
        if (partner.col() != cell.col()) {
            return symbol(cell, '○', '●') + (partner.col() > cell.col() ? ink.paint(Tone.DOMINO, "─") : " ");
        }
        return arrow(cell) + (grid.board.isFree(cell) || grid.isToken(cell) ? " " : arrow(cell));
    }

    /** It points at the cell's partner. */
    private String arrow(Cell cell) {
        if (!grid.board.isFree(cell)) {
            return grid.taken(cell);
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

    private String key(String pair, String meaning, String winning) {
        String starts =
                "   " + ink.paint(Tone.WINNING, winning) + " winning start   " + ink.paint(Tone.TOKEN, "S") + " start";
        return ink.paint(Tone.DOMINO, pair) + " " + meaning + "   " + grid.key()
                + (strategy.playsFirst() ? starts : "");
    }
}
