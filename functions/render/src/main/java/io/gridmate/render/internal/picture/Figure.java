package io.gridmate.render.internal.picture;

import java.awt.Graphics2D;
import java.util.List;
import java.util.function.Consumer;

/** The body of a picture, between its heading and its key. Sizes are in pixels. */
interface Figure {
    int width();

    int height();

    /** Paints with its top left corner at the origin. */
    void paint(Graphics2D pen);

    List<KeyEntry> key();

    /** A symbol, {@code cells} wide and drawn at the origin, and what it means. */
    record KeyEntry(String meaning, int cells, Consumer<Pieces> symbol) {}
}
