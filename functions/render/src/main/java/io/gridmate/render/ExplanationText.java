package io.gridmate.render;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Explanation;
import io.gridmate.render.Ink.Tone;
import io.gridmate.render.internal.Area;
import java.util.Optional;
import java.util.StringJoiner;

/** Draws an explanation for a terminal: with its forced dominoes while there is room, and a character per cell after. */
record ExplanationText(Explanation explanation, Flip flip, Ink ink) {
    /** The area, or as much of it as a terminal can take, with a key below. */
    String draw(Area wanted) {
        Board board = explanation.strategy().board();
        Area area = CellGrid.partInView(wanted, explanation.strategy(), false);
        boolean spaced = SpacedGrid.suits(board, area);
        CellGrid grid = spaced
                ? SpacedGrid.linked(board, ink, this::symbol, this::forcedPartner)
                        .draw(area)
                : CellGrid.of(area, 1, ink, this::symbol);
        StringJoiner key = new StringJoiner("   ");
        if (explanation.uncovered() > 0) {
            key.add(ink.paint(Tone.WINNING, "●") + " missable").add(ink.paint(Tone.BOTTLENECK, "◆") + " bottleneck");
        }
        if (flip.size() > 0) {
            key.add(ink.paint(Tone.TOKEN, "×") + " cell to trap"
                    + (explanation.strategy().playsFirst() ? " (missable too)" : ""));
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
        if (flip.contains(cell)) {
            return ink.paint(Tone.TOKEN, "×");
        }
        return switch (explanation.role(cell)) {
            case MISSABLE -> ink.paint(Tone.WINNING, "●");
            case BOTTLENECK -> ink.paint(Tone.BOTTLENECK, "◆");
            case COVERED -> ink.paint(Tone.DOMINO, "○");
            case TRAP -> SpacedGrid.taken(explanation.strategy().board(), cell, ink);
        };
    }
}
