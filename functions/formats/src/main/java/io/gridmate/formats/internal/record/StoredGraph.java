package io.gridmate.formats.internal.record;

import static io.gridmate.formats.internal.record.BrokenRule.require;

import io.gridmate.engine.Cell;
import io.gridmate.engine.Step;
import io.gridmate.formats.Summary;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The board and the pairs that a hunter record states, read straight from its tables. Cells are numbered in reading
 * order, and steps by their place in the list of all steps.
 */
final class StoredGraph {
    static final int NONE = -1;

    final int rows;
    final int cols;
    final int cells;
    final List<Step> steps;

    private final StoredTable partners;
    private final @Nullable StoredTable walls;
    private final int[] rights;
    private final int[] offsets;
    private final int[] stepOfSymbol = new int[StoredTable.SYMBOLS];

    StoredGraph(Summary.Hunter claims, RecordFields record) throws BrokenRule {
        this.rows = claims.rows();
        this.cols = claims.cols();
        this.partners = table(record, "partners");
        this.walls = claims.rules().hasWalls() ? table(record, "walls") : null;
        this.cells = rows * cols;
        this.steps = claims.rules().steps().all();
        this.rights = new int[steps.size()];
        this.offsets = new int[steps.size()];
        for (int step = 0; step < steps.size(); step++) {
            rights[step] = steps.get(step).right();
            offsets[step] = steps.get(step).down() * cols + rights[step];
        }
        Arrays.fill(stepOfSymbol, NONE);
        Legend.of(record).bySymbol().forEach((symbol, step) -> stepOfSymbol[symbol] = steps.indexOf(step));
        if (walls != null) {
            checkWalls(walls);
        }
    }

    /** A table of the record, or of an object in it, which must have the board's shape. */
    StoredTable table(RecordFields owner, String field) throws BrokenRule {
        StoredTable table = owner.table(field);
        require(table.rows() > 0, field + " has no rows");
        require(table.rows() == rows && table.cols() == cols, field + " is not rows by cols");
        return table;
    }

    private void checkWalls(StoredTable table) throws BrokenRule {
        for (int cell = 0; cell < cells; cell++) {
            int sides = ".|_+".indexOf(table.at(cell));
            if (sides < 0) {
                throw brokenAt(cell, "of walls holds an unknown symbol");
            }
            if ((sides % 2 == 1 && cell % cols == cols - 1) || (sides >= 2 && cell + cols >= cells)) {
                throw brokenAt(cell, "of walls has a wall on the outer border");
            }
        }
    }

    boolean isTrap(int cell) {
        return partners.at(cell) == '#';
    }

    boolean isUnmatched(int cell) {
        return partners.at(cell) == '.';
    }

    /** The step that the cell's symbol names, or {@link #NONE}. */
    int stepToPartner(int cell) {
        return stepOfSymbol[partners.at(cell)];
    }

    /** The partner of a matched cell, once the pairs have been checked. */
    int partner(int cell) {
        return cell + offsets[stepToPartner(cell)];
    }

    /** The free cell that a step leads to, or {@link #NONE}. */
    int neighbour(int cell, int step) {
        int target = cell + offsets[step];
        if (target < 0 || target >= cells || isTrap(target)) {
            return NONE;
        }
        int col = rights[step] == 0 ? 0 : cell % cols + rights[step];
        char wall = walls == null ? '.' : walls.at(Math.min(cell, target));
        boolean walled = wall == '+' || wall == (rights[step] == 0 ? '_' : '|');
        return col < 0 || col >= cols || walled ? NONE : target;
    }

    /** The number of a cell, or {@link #NONE} if it is off the board. */
    int numberOf(Cell cell) {
        return cell.row() < rows && cell.col() < cols ? cell.row() * cols + cell.col() : NONE;
    }

    /** Holds a table to the symbol that is expected of each free cell, and to {@code #} at every trap. */
    void compare(RecordFields owner, String field, IntUnaryOperator expected) throws BrokenRule {
        StoredTable table = table(owner, field);
        for (int cell = 0; cell < cells; cell++) {
            char symbol = isTrap(cell) ? '#' : (char) expected.applyAsInt(cell);
            if (table.at(cell) != symbol) {
                throw brokenAt(cell, "of " + field + " should be " + symbol);
            }
        }
    }

    BrokenRule brokenAt(int cell, String rule) {
        return new BrokenRule("cell " + new Cell(cell / cols, cell % cols) + " " + rule);
    }
}
