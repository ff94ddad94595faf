package io.gridmate.engine.internal;

import static io.gridmate.engine.internal.Matching.NONE;

import java.util.List;

/** Reads the pairs that the rows of a partner table spell. It holds one row at a time, so the list may make them on demand. */
public final class PartnerTable {
    private PartnerTable() {}

    /** The cells that are not traps. Throws IllegalArgumentException unless the table is a rectangle of a legal size. */
    public static long[] freeCells(List<String> rows, int maxCells) {
        int cols = rows.isEmpty() ? 0 : rows.get(0).length();
        if (cols == 0 || (long) rows.size() * cols > maxCells) {
            throw new IllegalArgumentException("a partner table has 1 to " + maxCells + " cells");
        }
        long[] free = Bits.allocate(rows.size() * cols);
        int cell = 0;
        for (String row : rows) {
            if (row.length() != cols) {
                throw new IllegalArgumentException("the rows of the partner table differ in length");
            }
            for (int col = 0; col < cols; col++, cell++) {
                if (row.charAt(col) != '#') {
                    Bits.set(free, cell);
                }
            }
        }
        return free;
    }

    /** Places the table's pairs in an empty matching. Throws IllegalArgumentException unless they are legal and mutual. */
    public static void read(List<String> rows, Adjacency adjacency, Matching into) {
        int cell = 0;
        for (String row : rows) {
            for (int col = 0; col < row.length(); col++, cell++) {
                int direction = adjacency.directions.withSymbol(row.charAt(col));
                int named = direction < 0 ? NONE : adjacency.neighbour(cell, direction);
                if (named > cell && into.partner(cell) == NONE && into.partner(named) == NONE) {
                    into.place(cell, named);
                }
                boolean single = row.charAt(col) == '.' || row.charAt(col) == '#';
                if (into.partner(cell) != named || (named == NONE && !single)) {
                    throw new IllegalArgumentException(
                            "cell (" + cell / row.length() + "," + col + ") is not its partner's partner");
                }
            }
        }
    }
}
