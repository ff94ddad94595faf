package io.gridmate.render.internal.picture;

import io.gridmate.engine.Cell;
import io.gridmate.engine.Walls;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A board cell by cell, with its traps, walls and token, and an overlay. */
final class CellFigure implements Figure {
    private static final int SMALLEST_CELL = 8;
    private static final int LARGEST_CELL = 48;
    private static final int SMALLEST_CLEAR_STAR = 20;
    private static final int PREFERRED_SIDE = 1400;
    /** A 512×512 map fits, and the image stays under 80 MB of heap. */
    private static final int LARGEST_SIDE = 4300;

    private static final int BETWEEN_PANELS = 12;

    private final Overlay overlay;
    private final Panels panels;
    private final int cell;
    private final int panelWidth;
    private final int panelHeight;

    CellFigure(Overlay overlay, Window window) {
        this.overlay = overlay;
        this.panels = Panels.of(window);
        int longest = Math.max(panels.panelRows(), panels.panelCols());
        this.cell = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, PREFERRED_SIDE / longest));
        this.panelWidth = Axes.beside(window) + panels.panelCols() * cell + BETWEEN_PANELS;
        this.panelHeight = Axes.ABOVE + panels.panelRows() * cell + BETWEEN_PANELS;
    }

    boolean fits() {
        return width() <= LARGEST_SIDE && height() <= LARGEST_SIDE;
    }

    @Override
    public int width() {
        return panels.panelsAcross() * panelWidth - BETWEEN_PANELS;
    }

    @Override
    public int height() {
        return panels.panelsDown() * panelHeight - BETWEEN_PANELS;
    }

    @Override
    public void paint(Graphics2D pen) {
        for (int down = 0; down < panels.panelsDown(); down++) {
            for (int across = 0; across < panels.panelsAcross(); across++) {
                Graphics2D moved = (Graphics2D) pen.create();
                moved.translate(across * panelWidth + Axes.beside(panels.whole()), down * panelHeight + Axes.ABOVE);
                paintPanel(moved, panels.panel(down, across));
            }
        }
    }

    private void paintPanel(Graphics2D pen, Window panel) {
        Axes.paint(pen, panel, cell, cell);
        pen.setColor(Palette.FLOOR);
        pen.fillRect(0, 0, panel.cols() * cell, panel.rows() * cell);
        // A domino may lie across the panel's edge.
        Pieces pieces = new Pieces((Graphics2D) pen.create(0, 0, panel.cols() * cell, panel.rows() * cell), cell);
        // Each pass covers what the one before drew across the cells' edges.
        paintEachCell(pieces, panel, this::paintGround);
        paintEachCell(pieces, panel, ifFree(overlay::paintBase));
        paintEachCell(pieces, panel, this::paintWallsAndToken);
        paintEachCell(pieces, panel, ifFree(overlay::paintMarks));
        if (cell < SMALLEST_CLEAR_STAR) {
            overlay.focus()
                    .filter(panel::contains)
                    .ifPresent(focus -> new Pieces(pen, cell)
                            .ring((focus.col() - panel.left() + 0.5) * cell, (focus.row() - panel.top() + 0.5) * cell));
        }
    }

    private interface CellPainter {
        void paint(Pieces pieces, Cell here, int x, int y);
    }

    private void paintEachCell(Pieces pieces, Window panel, CellPainter painter) {
        for (int row = 0; row < panel.rows(); row++) {
            for (int col = 0; col < panel.cols(); col++) {
                painter.paint(pieces, new Cell(panel.top() + row, panel.left() + col), col * cell, row * cell);
            }
        }
    }

    private CellPainter ifFree(CellPainter painter) {
        return (pieces, here, x, y) -> {
            if (overlay.board().isFree(here)) {
                painter.paint(pieces, here, x, y);
            }
        };
    }

    private void paintGround(Pieces pieces, Cell here, int x, int y) {
        if (!overlay.board().isFree(here) && !isToken(here)) {
            pieces.trap(x, y);
        } else if (overlay.needsGrid()) {
            pieces.outline(x, y);
        }
    }

    private void paintWallsAndToken(Pieces pieces, Cell here, int x, int y) {
        Optional<Walls> walls = overlay.board().walls();
        if (walls.isPresent() && walls.get().isRightOf(here)) {
            pieces.wallToTheRight(x, y);
        }
        if (walls.isPresent() && walls.get().isBelow(here)) {
            pieces.wallBelow(x, y);
        }
        if (isToken(here)) {
            pieces.token(x, y);
        }
    }

    private boolean isToken(Cell here) {
        return overlay.board().token().equals(Optional.of(here));
    }

    @Override
    public List<KeyEntry> key() {
        List<KeyEntry> key = new ArrayList<>(overlay.key());
        key.add(new KeyEntry("trap", 1, pieces -> pieces.trap(0, 0)));
        if (overlay.board().walls().isPresent()) {
            key.add(new KeyEntry("wall", 1, pieces -> pieces.wallBelow(0, -pieces.size() / 2)));
        }
        if (overlay.board().token().isPresent()) {
            key.add(new KeyEntry("token", 1, pieces -> pieces.token(0, 0)));
        }
        return key;
    }
}
