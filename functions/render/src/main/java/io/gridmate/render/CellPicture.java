package io.gridmate.render;

import io.gridmate.engine.Board;
import io.gridmate.render.Overlay.Layer;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A board cell by cell. A thin strip wraps like text: a wide one into panels below each other, and a tall one into
 * panels side by side. Any other area is one panel.
 */
final class CellPicture extends Picture {
    private static final int SMALLEST_CELL = 8;
    private static final int LARGEST_CELL = 48;
    private static final int SMALLEST_CLEAR_STAR = 20;
    private static final int PREFERRED_SIDE = 1400;
    /** A 512×512 map fits, and the image stays under 80 MB of heap. */
    private static final int LARGEST_SIDE = 4300;

    private static final int LONGEST_UNFOLDED = 40;
    private static final int THIN = 8;
    private static final int BETWEEN_PANELS = 12;

    private final Overlay overlay;
    private final Window area;
    private final int panelRows;
    private final int panelCols;
    private final int cell;
    /** Each covers what those before it drew across the cells' edges. */
    private final List<Layer> layers = new ArrayList<>();

    CellPicture(Overlay overlay, Window area) {
        this.overlay = overlay;
        this.area = area;
        this.panelRows = fold(area.rows(), area.cols());
        this.panelCols = fold(area.cols(), area.rows());
        this.cell = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, PREFERRED_SIDE / Math.max(panelRows, panelCols)));
        Board board = overlay.board();
        layers.add(Layer.of(
                "trap", Pieces::trap, at -> !board.isFree(at) && !board.token().equals(Optional.of(at))));
        layers.add(overlay.pairs());
        board.walls().ifPresent(walls -> {
            layers.add(Layer.of("wall to the right", Pieces::wallToTheRight, walls::isRightOf));
            layers.add(Layer.of("wall below", Pieces::wallBelow, walls::isBelow));
        });
        board.token().ifPresent(token -> layers.add(Layer.of("token", Pieces::token, token::equals)));
        layers.addAll(overlay.marks());
    }

    /** A round length that makes the panels, with room for numbers between them, fill a rough square. */
    private static int fold(int length, int thickness) {
        if (length <= LONGEST_UNFOLDED || length / thickness < THIN) {
            return length;
        }
        return Math.min(length, 10 * (int) Math.ceil(Math.sqrt(length * (thickness + 3.0)) / 10 + 0.5));
    }

    boolean fits() {
        return width() <= LARGEST_SIDE && height() <= LARGEST_SIDE;
    }

    @Override
    int width() {
        return left(area.rows() - 1) + panelCols * cell;
    }

    @Override
    int height() {
        return top(area.cols() - 1) + panelRows * cell;
    }

    /** Where the panels that hold this row of the area begin. */
    private int left(int row) {
        return row / panelRows * (Axes.beside(area) + panelCols * cell + BETWEEN_PANELS) + Axes.beside(area);
    }

    private int top(int col) {
        return col / panelCols * (Axes.ABOVE + panelRows * cell + BETWEEN_PANELS) + Axes.ABOVE;
    }

    @Override
    void paint(Graphics2D pen) {
        for (int row = 0; row < area.rows(); row += panelRows) {
            for (int col = 0; col < area.cols(); col += panelCols) {
                int rows = Math.min(panelRows, area.rows() - row);
                int cols = Math.min(panelCols, area.cols() - col);
                Window panel = new Window(area.top() + row, area.left() + col, rows, cols);
                // The clip cuts a domino that lies across the panel's edge.
                Graphics2D clipped = (Graphics2D) pen.create(left(row), top(col), cols * cell, rows * cell);
                paintLayer(clipped, panel, Layer.of("floor", Pieces::floor, any -> true));
                layers.forEach(layer -> paintLayer(clipped, panel, layer));
                clipped.setClip(null);
                Axes.paint(clipped, panel, cell, cell, overlay.focus().filter(any -> cell < SMALLEST_CLEAR_STAR));
            }
        }
    }

    private void paintLayer(Graphics2D pen, Window panel, Layer layer) {
        panel.cells().filter(layer.liesOn()).forEach(at -> {
            Pieces pieces = new Pieces(pen, cell, (at.col() - panel.left()) * cell, (at.row() - panel.top()) * cell);
            layer.painter().accept(pieces, at);
        });
    }

    @Override
    List<KeyEntry> key() {
        return layers.stream()
                .filter(layer -> area.cells().anyMatch(layer.liesOn()))
                .map(Layer::key)
                .toList();
    }
}
