package io.gridmate.render.internal.picture;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.render.internal.picture.Figure.KeyEntry;
import java.util.List;
import java.util.Optional;

/** What a picture shows on top of a board's traps, walls and token: a strategy or an explanation. */
interface Overlay {
    Board board();

    /** Paints what lies flat on a free cell, with the cell's corner at (x, y). It may reach into other cells. */
    void paintBase(Pieces pieces, Cell cell, int x, int y);

    /** Paints a free cell's marks, once every base is there. */
    void paintMarks(Pieces pieces, Cell cell, int x, int y);

    /** Whether the cells need outlines, because no dominoes show where they are. */
    boolean needsGrid();

    List<KeyEntry> key();

    /** A cell that must be easy to find even when cells are tiny. */
    Optional<Cell> focus();

    /** For an overview, copies a table in which {@code #} is a trap and {@code W} or {@code D} a cell to highlight. */
    void copyHighlights(int first, int count, byte[] into);

    /** What the highlighted areas of an overview mean. It is empty if there are none. */
    Optional<String> highlightMeaning();
}
