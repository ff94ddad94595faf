package io.gridmate.render.internal.picture;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Explanation;
import io.gridmate.render.internal.picture.Ink.Tone;
import java.util.Optional;
import java.util.StringJoiner;

/** Draws an explanation for a terminal: with its forced dominoes while there is room, and a character per cell after. */
public final class ExplanationText {
    private final Explanation explanation;
    private final Board board;
    private final CellsToTrap toTrap;
    private final Ink ink;

    public ExplanationText(Explanation explanation, Ink ink) {
        this.explanation = explanation;
        this.board = explanation.strategy().board();
        this.toTrap = new CellsToTrap(explanation);
        this.ink = ink;
    }

    /** The window, or as much of it as a terminal can take, with a key below. */
    public String draw(Window wanted) {
        Cell focus = explanation.strategy().start().or(board::token).orElse(new Cell(0, 0));
        Window window = CellGrid.partAround(wanted, focus, board.walls().isPresent());
        boolean spaced = board.walls().isPresent() || SpacedGrid.fits(window);
        CellGrid grid = spaced
                ? SpacedGrid.linked(board, ink, this::symbol, this::forcedPartner)
                        .draw(window)
                : CellGrid.of(window, 1, ink, this::symbol);
        StringJoiner key = new StringJoiner("   ");
        if (explanation.uncovered() > 0) {
            key.add(ink.paint(Tone.WINNING, "●") + " can stay uncovered")
                    .add(ink.paint(Tone.BOTTLENECK, "◆") + " bottleneck");
        }
        if (explanation.strategy().playsFirst()) {
            key.add(ink.paint(Tone.TOKEN, "×") + " cell to trap (it can stay uncovered too)");
        }
        if (key.length() > 0) {
            grid.line(key.toString());
        }
        boolean forced = spaced && explanation.tilings().isPresent();
        grid.line(ink.paint(Tone.DOMINO, "○") + " always covered   "
                + (forced ? ink.paint(Tone.DOMINO, "───") + " forced domino   " : "") + SpacedGrid.key(board, ink));
        return grid.withNoteOnWindow(board);
    }

    private Optional<Cell> forcedPartner(Cell cell) {
        return explanation.tilings().flatMap(tilings -> tilings.forcedPartner(cell));
    }

    private String symbol(Cell cell) {
        return switch (explanation.role(cell)) {
            case MISSABLE -> toTrap.contains(cell) ? ink.paint(Tone.TOKEN, "×") : ink.paint(Tone.WINNING, "●");
            case BOTTLENECK -> ink.paint(Tone.BOTTLENECK, "◆");
            case COVERED -> ink.paint(Tone.DOMINO, "○");
            case TRAP -> SpacedGrid.taken(board, cell, ink);
        };
    }
}
