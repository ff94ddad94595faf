package io.gridmate.render.internal.picture;

import io.gridmate.engine.Cell;
import io.gridmate.engine.Strategy;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;

/** A strategy cell by cell: dominoes, traps, winning starts and the start. */
final class DominoFigure implements Figure {
    private static final int SMALLEST_CELL = 8;
    private static final int LARGEST_CELL = 48;
    private static final int SMALLEST_CLEAR_STAR = 20;
    private static final int PREFERRED_SIDE = 1400;
    /** A 512×512 map fits, and the image stays under 80 MB of heap. */
    private static final int LARGEST_SIDE = 4300;

    private static final int BETWEEN_PANELS = 12;

    private final Strategy strategy;
    private final Folding folding;
    private final int cell;
    private final int panelWidth;
    private final int panelHeight;

    DominoFigure(Strategy strategy, Window window) {
        this.strategy = strategy;
        this.folding = Folding.of(window);
        int longest = Math.max(folding.panelRows(), folding.panelCols());
        this.cell = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, PREFERRED_SIDE / longest));
        this.panelWidth = Axes.beside(window) + folding.panelCols() * cell + BETWEEN_PANELS;
        this.panelHeight = Axes.ABOVE + folding.panelRows() * cell + BETWEEN_PANELS;
    }

    boolean fits() {
        return width() <= LARGEST_SIDE && height() <= LARGEST_SIDE;
    }

    @Override
    public int width() {
        return folding.panelsAcross() * panelWidth - BETWEEN_PANELS;
    }

    @Override
    public int height() {
        return folding.panelsDown() * panelHeight - BETWEEN_PANELS;
    }

    @Override
    public void paint(Graphics2D pen) {
        for (int down = 0; down < folding.panelsDown(); down++) {
            for (int across = 0; across < folding.panelsAcross(); across++) {
                Graphics2D moved = (Graphics2D) pen.create();
                moved.translate(across * panelWidth + Axes.beside(folding.whole()), down * panelHeight + Axes.ABOVE);
                paintPanel(moved, folding.panel(down, across));
            }
        }
    }

    private void paintPanel(Graphics2D pen, Window panel) {
        Axes.paint(pen, panel, cell, cell);
        pen.setColor(Palette.FLOOR);
        pen.fillRect(0, 0, panel.cols() * cell, panel.rows() * cell);
        // A domino may lie across the panel's edge.
        Pieces pieces = new Pieces((Graphics2D) pen.create(0, 0, panel.cols() * cell, panel.rows() * cell), cell);
        for (int row = 0; row < panel.rows(); row++) {
            for (int col = 0; col < panel.cols(); col++) {
                paintCell(pieces, panel, new Cell(panel.top() + row, panel.left() + col));
            }
        }
        strategy.start().filter(panel::contains).ifPresent(start -> {
            int x = (start.col() - panel.left()) * cell;
            int y = (start.row() - panel.top()) * cell;
            pieces.start(x, y);
            if (cell < SMALLEST_CLEAR_STAR) {
                new Pieces(pen, cell).beacon(x + cell / 2.0, y + cell / 2.0);
            }
        });
    }

    private void paintCell(Pieces pieces, Window panel, Cell here) {
        int x = (here.col() - panel.left()) * cell;
        int y = (here.row() - panel.top()) * cell;
        if (!strategy.board().isFree(here)) {
            pieces.trap(x, y);
        }
        strategy.partner(here).ifPresent(partner -> {
            int right = partner.col() - here.col();
            int down = partner.row() - here.row();
            if (right + down < 0 && panel.contains(partner)) {
                return; // Painted with its other half.
            }
            if (down == 0) {
                pieces.dominoAcross(x + Math.min(0, right) * cell, y);
            } else {
                pieces.dominoDown(x, y + Math.min(0, down) * cell);
            }
        });
        if (strategy.isWinningStart(here)) {
            pieces.winningStart(x, y);
        }
    }

    @Override
    public List<KeyEntry> key() {
        List<KeyEntry> key = new ArrayList<>();
        key.add(new KeyEntry("domino", 2, pieces -> pieces.dominoAcross(0, 0)));
        key.add(new KeyEntry("trap", 1, pieces -> pieces.trap(0, 0)));
        if (strategy.playsFirst()) {
            key.add(new KeyEntry("winning start", 1, pieces -> pieces.winningStart(0, 0)));
            key.add(new KeyEntry("start", 1, pieces -> pieces.start(0, 0)));
        }
        return key;
    }
}
