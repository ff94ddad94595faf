package io.gridmate.render.internal.picture;

import io.gridmate.engine.RowAndCoins;
import io.gridmate.render.internal.Area;
import java.awt.Graphics2D;
import java.util.List;
import java.util.function.Consumer;

/** The body of a picture, between its heading and its key. Sizes are in pixels. */
public interface Figure {
    /** Cell by cell if the area allows it, and otherwise as an overview. */
    static Figure of(Overlay overlay, Area area) {
        CellFigure detailed = new CellFigure(overlay, area);
        return detailed.fits() ? detailed : new OverviewFigure(overlay, area);
    }

    static Figure of(RowAndCoins row) {
        return new CoinsFigure(row);
    }

    int width();

    int height();

    /** Paints with its top left corner at the origin. */
    void paint(Graphics2D pen);

    List<KeyEntry> key();

    /** A symbol that is {@code cells} wide, and what it means. */
    record KeyEntry(String meaning, int cells, Consumer<Pieces> symbol) {}
}
