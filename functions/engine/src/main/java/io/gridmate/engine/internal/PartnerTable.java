package io.gridmate.engine.internal;

import java.util.List;

/** Reads the pairs that the rows of a partner table spell. */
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
    public static void read(List<String> table, Adjacency adjacency, Matching into) {
        List<String> rows = List.copyOf(table);
        Directions directions = adjacency.directions;
        for (int row = 0, cell = 0; row < adjacency.rows; row++) {
            for (int col = 0; col < adjacency.cols; col++, cell++) {
                char symbol = rows.get(row).charAt(col);
                if (symbol == '.' || symbol == '#') {
                    continue;
                }
                int direction = directions.withSymbol(symbol);
                int partner = direction < 0 ? Matching.NONE : adjacency.neighbour(cell, direction);
                if (partner == Matching.NONE
                        || rows.get(row + directions.down(direction)).charAt(col + directions.right(direction))
                                != directions.symbol(direction ^ 1)) {
                    throw new IllegalArgumentException("cell (" + row + "," + col + ") is not its partner's partner");
                }
                if (partner > cell) {
                    into.place(cell, partner);
                }
            }
        }
    }
}
