package io.gridmate.render.internal.picture;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Explanation;
import io.gridmate.render.internal.picture.Figure.KeyEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An explanation: the cells that can stay uncovered, their bottlenecks, the forced dominoes and the cells to trap. */
final class ExplanationOverlay implements Overlay {
    private final Explanation explanation;
    private final CellsToTrap toTrap;

    ExplanationOverlay(Explanation explanation) {
        this.explanation = explanation;
        this.toTrap = new CellsToTrap(explanation);
    }

    @Override
    public Board board() {
        return explanation.strategy().board();
    }

    @Override
    public void paintBase(Pieces pieces, Cell cell, int x, int y) {
        explanation
                .tilings()
                .flatMap(tilings -> tilings.forcedPartner(cell))
                .ifPresent(partner -> pieces.domino(x, y, partner.row() - cell.row(), partner.col() - cell.col()));
    }

    @Override
    public void paintMarks(Pieces pieces, Cell cell, int x, int y) {
        switch (explanation.role(cell)) {
            case MISSABLE -> pieces.missable(x, y);
            case BOTTLENECK -> pieces.bottleneck(x, y);
            case COVERED, TRAP -> {}
        }
        if (toTrap.contains(cell)) {
            pieces.cross(x, y);
        }
    }

    @Override
    public List<KeyEntry> key() {
        List<KeyEntry> key = new ArrayList<>();
        if (explanation.uncovered() > 0) {
            key.add(new KeyEntry("can stay uncovered", 1, pieces -> pieces.missable(0, 0)));
            key.add(new KeyEntry("bottleneck", 1, pieces -> pieces.bottleneck(0, 0)));
        }
        if (explanation.strategy().playsFirst()) {
            key.add(new KeyEntry("cell to trap", 1, pieces -> pieces.cross(0, 0)));
        }
        if (explanation.tilings().isPresent()) {
            key.add(new KeyEntry("forced", 2, pieces -> pieces.domino(0, 0, 0, 1)));
        }
        return key;
    }

    @Override
    public boolean needsGrid() {
        return true;
    }

    @Override
    public Optional<Cell> focus() {
        return Optional.empty();
    }

    @Override
    public void copyHighlights(int first, int count, byte[] into) {
        explanation.copyRegions(first, count, into, 0);
    }

    @Override
    public Optional<String> highlightMeaning() {
        return explanation.uncovered() > 0 ? Optional.of("area where cells can stay uncovered") : Optional.empty();
    }
}
