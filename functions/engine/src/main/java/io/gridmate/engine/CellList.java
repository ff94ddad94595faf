package io.gridmate.engine;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;

/** A set of cells as an immutable list in reading order. Millions of winning starts then take no object each. */
final class CellList extends AbstractList<Cell> {
    private final Board board;
    private final long[] cells;
    /** For each word, how many cells come before it. The last word is always empty. */
    private final int[] before;

    /** Shares the set, which must not change. */
    CellList(Board board, long[] cells) {
        this.board = board;
        this.cells = cells;
        this.before = new int[cells.length];
        for (int word = 1; word < cells.length; word++) {
            before[word] = before[word - 1] + Long.bitCount(cells[word - 1]);
        }
    }

    /** As {@link List#copyOf}, which would make every cell of a list of this kind. */
    static List<Cell> copyOf(List<Cell> list) {
        return list instanceof CellList ? list : List.copyOf(list);
    }

    @Override
    public int size() {
        return before[before.length - 1];
    }

    @Override
    public Cell get(int index) {
        Objects.checkIndex(index, size());
        int word = 0;
        for (int stride = Integer.highestOneBit(before.length); stride > 0; stride /= 2) {
            if (word + stride < before.length && before[word + stride] <= index) {
                word += stride;
            }
        }
        long rest = cells[word];
        for (int skipped = before[word]; skipped < index; skipped++) {
            rest &= rest - 1;
        }
        return board.cellAt(64 * word + Long.numberOfTrailingZeros(rest));
    }
}
