package io.gridmate.render;

import io.gridmate.engine.Cell;
import io.gridmate.engine.Explanation;
import io.gridmate.render.Ink.Tone;
import java.util.Optional;
import java.util.StringJoiner;

/** Draws an explanation for a terminal: with its forced dominoes while there is room, and a character per cell after. */
record ExplanationText(Explanation explanation, Flip flip, Ink ink) {
    /** The area, or as much of it as a terminal can take, with a key below. */
    String draw(Window wanted) {
        CellGrid grid = CellGrid.inView(wanted, explanation.strategy(), false, ink);
        if (grid.suitsLinks()) {
            grid.drawLinked(this::symbol, this::forcedPartner);
        } else {
            grid.drawRows(1, cell -> grid.board.isFree(cell) ? symbol(cell) : grid.taken(cell));
        }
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
        boolean forced = grid.suitsLinks() && explanation.tilings().isPresent();
        grid.line(ink.paint(Tone.DOMINO, "○") + " always covered   "
                + (forced ? ink.paint(Tone.DOMINO, "───") + " forced domino   " : "") + grid.key());
        return grid.finish();
    }

    private Optional<Cell> forcedPartner(Cell cell) {
        return explanation.tilings().flatMap(tilings -> tilings.forcedPartner(cell));
    }

    /** Of a free cell. */
    private String symbol(Cell cell) {
        if (flip.contains(cell)) {
            return ink.paint(Tone.TOKEN, "×");
        }
        return switch (explanation.role(cell)) {
            case MISSABLE -> ink.paint(Tone.WINNING, "●");
            case BOTTLENECK -> ink.paint(Tone.BOTTLENECK, "◆");
            default -> ink.paint(Tone.DOMINO, "○");
        };
    }
}
