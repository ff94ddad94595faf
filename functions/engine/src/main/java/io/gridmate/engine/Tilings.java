package io.gridmate.engine;

import io.gridmate.engine.internal.Dominoes;
import io.gridmate.engine.internal.Matching;
import io.gridmate.engine.internal.RowText;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** What all the maximum matchings of a board with side steps have in common, and where they differ. Immutable. */
public final class Tilings {
    private final Board board;
    private final Dominoes possible;
    private final Dominoes forced;

    Tilings(Board board, Dominoes possible, Dominoes forced) {
        this.board = board;
        this.possible = possible;
        this.forced = forced;
    }

    /** Whether there is exactly one maximum matching. */
    public boolean isUnique() {
        return possible.size() == forced.size();
    }

    /** How many dominoes are in every maximum matching. */
    public int forcedCount() {
        return forced.size();
    }

    /** The cell that every maximum matching pairs with this one, if there is such a cell. */
    public Optional<Cell> forcedPartner(Cell cell) {
        int partner = board.contains(cell) ? forced.partner(board.indexOf(cell)) : Matching.NONE;
        return partner == Matching.NONE ? Optional.empty() : Optional.of(board.cellAt(partner));
    }

    /** The cells that some maximum matching pairs with this one, in reading order. */
    public List<Cell> possiblePartners(Cell cell) {
        return board.neighbours(cell).stream()
                .filter(near -> possible.joins(board.indexOf(cell), board.indexOf(near)))
                .toList();
    }

    /** As {@link Strategy#copyPartners}, with only the forced dominoes. */
    public void copyForced(int first, int count, byte[] into, int offset) {
        Objects.checkFromIndexSize(first, count, board.rows() * board.cols());
        forced.spell(board.freeBits(), first, count, into, offset);
    }

    /**
     * Likewise a hex digit for each free cell, the sum of the sides on which it can be paired: 1 up, 2 right, 4 down and
     * 8 left. A trap is {@code #}.
     */
    public void copyPossible(int first, int count, byte[] into, int offset) {
        Objects.checkFromIndexSize(first, count, board.rows() * board.cols());
        RowText.sides(board.freeBits(), possible, first, count, into, offset);
    }
}
