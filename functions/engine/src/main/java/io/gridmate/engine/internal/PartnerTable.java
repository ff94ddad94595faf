package io.gridmate.engine.internal;

import java.util.List;

/** The free cells and dominoes that rows of {@code < > ^ v . #} spell. */
public final class PartnerTable {
    private final List<String> rows;
    private final int cols;
    private final long[] free;
    private final Dominoes dominoes;

    /** Throws IllegalArgumentException unless the table is a rectangle in which every arrow is answered. */
    public PartnerTable(List<String> table, int maxCells) {
        rows = List.copyOf(table);
        cols = rows.isEmpty() ? 0 : rows.get(0).length();
        if (cols == 0 || (long) rows.size() * cols > maxCells) {
            throw new IllegalArgumentException("a partner table has 1 to " + maxCells + " cells");
        }
        if (rows.stream().anyMatch(row -> row.length() != cols)) {
            throw new IllegalArgumentException("the rows of the partner table differ in length");
        }
        free = Bits.allocate(rows.size() * cols);
        dominoes = new Dominoes(rows.size(), cols);
        for (int row = 0; row < rows.size(); row++) {
            for (int col = 0; col < cols; col++) {
                read(row, col);
            }
        }
    }

    public long[] free() {
        return free;
    }

    public Dominoes dominoes() {
        return dominoes;
    }

    private void read(int row, int col) {
        char symbol = symbolAt(row, col);
        boolean sound = switch (symbol) {
            case '.', '#' -> true;
            case '<' -> symbolAt(row, col - 1) == '>';
            case '>' -> symbolAt(row, col + 1) == '<';
            case '^' -> symbolAt(row - 1, col) == 'v';
            case 'v' -> symbolAt(row + 1, col) == '^';
            default -> false;
        };
        if (!sound) {
            throw new IllegalArgumentException("cell (" + row + "," + col + ") is not its partner's partner");
        }
        int cell = row * cols + col;
        if (symbol != '#') {
            Bits.set(free, cell);
        }
        if (symbol == '>' || symbol == 'v') {
            dominoes.place(cell, cell + (symbol == '>' ? 1 : cols));
        }
    }

    private char symbolAt(int row, int col) {
        return row < 0 || row >= rows.size() || col < 0 || col >= cols
                ? '#'
                : rows.get(row).charAt(col);
    }
}
