package io.gridmate.render.internal.picture;

import io.gridmate.engine.Cell;
import io.gridmate.engine.Strategy;
import io.gridmate.render.internal.picture.Ink.Tone;

/** Draws a hunter strategy for a terminal: linked dots while there is room, and one arrow per cell after that. */
public final class StrategyText {
    private static final int MAX_LINKED_ROWS = 24;
    private static final int MAX_LINKED_COLS = 19;
    private static final int MAX_SPACED_COLS = 38;
    /** The contest's largest board is drawn whole. */
    private static final int MAX_SIDE = 100;

    private final Strategy strategy;
    private final Ink ink;

    public StrategyText(Strategy strategy, Ink ink) {
        this.strategy = strategy;
        this.ink = ink;
    }

    /** The window, or as much of it around the start as a terminal can take, with a key below. */
    public String draw(Window wanted) {
        Cell focus = strategy.start().filter(wanted::contains).orElse(new Cell(wanted.top(), wanted.left()));
        Window window = wanted.around(focus, MAX_SIDE, MAX_SIDE);
        boolean roomy = window.rows() <= MAX_LINKED_ROWS && window.cols() <= MAX_LINKED_COLS;
        Sheet sheet = roomy ? linkedDots(window) : arrows(window);
        if (!window.equals(Window.of(strategy.board()))) {
            sheet.line("Showing " + window.describe() + ". --window picks a part, and -o PICTURE.png draws more.");
        }
        return sheet.toString();
    }

    private Sheet linkedDots(Window window) {
        Sheet sheet = new Sheet(window, 4, ink);
        for (int row = window.top(); row <= window.lastRow(); row++) {
            sheet.row(row, this::dot);
            sheet.below(row, cell -> lean(cell) == Lean.DOWN ? " " + ink.paint(Tone.DOMINO, "│") + "  " : "    ");
        }
        sheet.line(key(ink.paint(Tone.DOMINO, "○───○") + " domino", ink.paint(Tone.WINNING, "●")));
        return sheet;
    }

    private String dot(Cell cell) {
        if (!strategy.board().isFree(cell)) {
            return ink.paint(Tone.FAINT, "███") + " ";
        }
        Lean lean = lean(cell);
        return (lean == Lean.LEFT ? ink.paint(Tone.DOMINO, "─") : " ")
                + symbol(cell, '○', '●')
                + (lean == Lean.RIGHT ? ink.paint(Tone.DOMINO, "──") : "  ");
    }

    private Sheet arrows(Window window) {
        int stride = window.cols() <= MAX_SPACED_COLS ? 2 : 1;
        Sheet sheet = new Sheet(window, stride, ink);
        for (int row = window.top(); row <= window.lastRow(); row++) {
            sheet.row(row, stride == 2 ? this::spacedArrow : this::arrow);
        }
        String domino = stride == 2 ? "○─○ v^" : ">< v^";
        sheet.line("");
        sheet.line(key(ink.paint(Tone.DOMINO, domino) + " dominoes", ink.paint(Tone.WINNING, "●►◄▼▲")));
        return sheet;
    }

    private String arrow(Cell cell) {
        Lean lean = lean(cell);
        return strategy.board().isFree(cell) ? symbol(cell, lean.plain, lean.winning) : ink.paint(Tone.FAINT, "█");
    }

    /** Two characters leave room for a link across, though not for one down. */
    private String spacedArrow(Cell cell) {
        return switch (lean(cell)) {
            case RIGHT -> symbol(cell, '○', '●') + ink.paint(Tone.DOMINO, "─");
            case LEFT -> symbol(cell, '○', '●') + " ";
            default -> arrow(cell) + (strategy.board().isFree(cell) ? " " : arrow(cell));
        };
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
        String always = domino + "   " + ink.paint(Tone.FAINT, "█") + " trap";
        return strategy.playsFirst()
                ? always + "   " + winning + " winning start   " + ink.paint(Tone.TOKEN, "S") + " start"
                : always;
    }

    private Lean lean(Cell cell) {
        Cell partner = strategy.partner(cell).orElse(cell);
        if (partner.row() != cell.row()) {
            return partner.row() < cell.row() ? Lean.UP : Lean.DOWN;
        }
        return partner.col() == cell.col() ? Lean.NONE : partner.col() < cell.col() ? Lean.LEFT : Lean.RIGHT;
    }

    /** Where a cell's partner lies. */
    private enum Lean {
        LEFT('<', '◄'),
        RIGHT('>', '►'),
        UP('^', '▲'),
        DOWN('v', '▼'),
        NONE('○', '●');

        private final char plain;
        private final char winning;

        Lean(char plain, char winning) {
            this.plain = plain;
            this.winning = winning;
        }
    }
}
