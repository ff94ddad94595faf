package io.gridmate.render.internal.picture;

import io.gridmate.engine.Cell;
import io.gridmate.engine.Explanation;
import java.util.BitSet;

/** The cells whose trapping would give the win to the second player. There are none if that player wins already. */
final class CellsToTrap {
    private final BitSet cells = new BitSet();
    private final int cols;

    CellsToTrap(Explanation explanation) {
        this.cols = explanation.strategy().board().cols();
        if (explanation.strategy().playsFirst()) {
            explanation.cellsToTrap().forEach(cell -> cells.set(cell.row() * cols + cell.col()));
        }
    }

    boolean contains(Cell cell) {
        return cells.get(cell.row() * cols + cell.col());
    }
}
