package io.gridmate.formats.internal.read.layout;

import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.CellValues;
import io.gridmate.formats.internal.read.cells.Sheet;
import java.util.function.Supplier;

/**
 * One way to find the cells in a block.
 *
 * @param cells cuts the rows into values, or throws {@link BadBoard}
 * @param labels the labels that this way leaves out
 */
record Layout(Supplier<Sheet> cells, CellValues.Form form, Sides labels) {
    enum Sides {
        NONE,
        COLUMNS,
        ROWS,
        BOTH,
        /** The columns, above a ruled line that sets them apart. */
        HEADING
    }
}
