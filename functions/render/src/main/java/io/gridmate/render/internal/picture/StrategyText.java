package io.gridmate.render.internal.picture;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Strategy;
import io.gridmate.render.internal.picture.Ink.Tone;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Draws a hunter strategy for a terminal: linked dots while there is room, then an arrow per cell. Other steps get numbers. */
public final class StrategyText {

    private static final int MAX_SPACED_COLS = 38;

    private final Strategy strategy;
    private final Ink ink;

    public StrategyText(Strategy strategy, Ink ink) {
        this.strategy = strategy;
        this.ink = ink;
    }

    /** The window, or as much of it around the start as a terminal can take, with a key below. */
    public String draw(Window wanted) {
        Board board = strategy.board();
        boolean sideSteps = board.steps().equals(Steps.SIDE);
        Cell focus = strategy.start().or(board::token).orElse(new Cell(0, 0));
        Window window =
                CellGrid.partAround(wanted, focus, !sideSteps || board.walls().isPresent());
        if (!sideSteps) {
            return numberedPairs(window).withNoteOnWindow(board);
        }
        return (board.walls().isPresent() || SpacedGrid.fits(window) ? linkedDots(window) : arrows(window))
                .withNoteOnWindow(board);
    }

    private CellGrid linkedDots(Window window) {
        CellGrid grid = SpacedGrid.linked(strategy.board(), ink, cell -> symbol(cell, '○', '●'), strategy::partner)
                .draw(window);
        grid.line(key(ink.paint(Tone.DOMINO, "○───○") + " domino", ink.paint(Tone.WINNING, "●")));
        return grid;
    }

    /** Partners that are not side by side cannot be linked, so they share a number. */
    private CellGrid numberedPairs(Window window) {
        Map<Cell, Integer> numbers = new HashMap<>();
        CellGrid grid = CellGrid.of(window, 5, ink, cell -> {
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

    private CellGrid arrows(Window window) {
        boolean spaced = window.cols() <= MAX_SPACED_COLS;
        CellGrid grid = CellGrid.of(window, spaced ? 2 : 1, ink, spaced ? this::spacedArrow : this::arrow);
        grid.line("");
        grid.line(key(
                ink.paint(Tone.DOMINO, spaced ? "○─○ v^" : ">< v^") + " dominoes", ink.paint(Tone.WINNING, "●►◄▼▲")));
        return grid;
    }

    private String arrow(Cell cell) {
        Lean lean = lean(cell);
        return strategy.board().isFree(cell)
                ? symbol(cell, lean.plain, lean.winning)
                : SpacedGrid.taken(strategy.board(), cell, ink);
    }

    /** Two characters leave room for a link across, though not for one down. */
    private String spacedArrow(Cell cell) {
        return switch (lean(cell)) {
            case RIGHT -> symbol(cell, '○', '●') + ink.paint(Tone.DOMINO, "─");
            case LEFT -> symbol(cell, '○', '●') + " ";
            default ->
                arrow(cell)
                        + (strategy.board().isFree(cell)
                                        || strategy.board().token().equals(Optional.of(cell))
                                ? " "
                                : arrow(cell));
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
        String always = domino + "   " + SpacedGrid.key(strategy.board(), ink);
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
