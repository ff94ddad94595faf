package io.gridmate.render.internal.picture;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Strategy;
import io.gridmate.render.internal.picture.Figure.KeyEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A strategy's pairs, its winning starts and its start. Pairs are dominoes under side steps, and otherwise lines. */
record StrategyOverlay(Strategy strategy) implements Overlay {
    @Override
    public Board board() {
        return strategy.board();
    }

    @Override
    public void paintBase(Pieces pieces, Cell cell, int x, int y) {
        strategy.partner(cell).ifPresent(partner -> {
            if (hasSideSteps()) {
                pieces.domino(x, y, partner.row() - cell.row(), partner.col() - cell.col());
            } else {
                pieces.line(x, y, partner.row() - cell.row(), partner.col() - cell.col());
            }
        });
    }

    @Override
    public void paintMarks(Pieces pieces, Cell cell, int x, int y) {
        if (strategy.start().equals(Optional.of(cell))) {
            pieces.start(x, y);
        } else if (strategy.isWinningStart(cell)) {
            pieces.winningStart(x, y);
        }
    }

    @Override
    public List<KeyEntry> key() {
        List<KeyEntry> key = new ArrayList<>();
        key.add(
                hasSideSteps()
                        ? new KeyEntry("domino", 2, pieces -> pieces.domino(0, 0, 0, 1))
                        : new KeyEntry("partners", 2, pieces -> pieces.line(0, 0, 0, 1)));
        if (strategy.playsFirst()) {
            key.add(new KeyEntry("winning start", 1, pieces -> pieces.winningStart(0, 0)));
            key.add(new KeyEntry("start", 1, pieces -> pieces.start(0, 0)));
        }
        return key;
    }

    @Override
    public boolean needsGrid() {
        return !hasSideSteps();
    }

    @Override
    public Optional<Cell> focus() {
        return strategy.start();
    }

    @Override
    public void copyHighlights(int first, int count, byte[] into) {
        strategy.copyWinningStarts(first, count, into, 0);
    }

    @Override
    public Optional<String> highlightMeaning() {
        return strategy.start().map(start -> "area with winning starts");
    }

    private boolean hasSideSteps() {
        return board().steps().equals(Steps.SIDE);
    }
}
