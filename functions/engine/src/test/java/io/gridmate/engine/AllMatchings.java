package io.gridmate.engine;

import java.util.Arrays;

/** Lists every maximum matching of a board of up to 32 cells, and notes what is done with each cell. */
final class AllMatchings {
    /** For each cell, a bit for every partner that it has in some maximum matching. */
    final int[] partners;
    /** The cells that some maximum matching leaves out. */
    int missable;

    int count;
    int uncovered = Integer.MAX_VALUE;

    private final int[] around;
    private final int[] chosen;

    AllMatchings(Board board, int[] around) {
        this.around = around;
        this.partners = new int[around.length];
        this.chosen = new int[around.length];
        extend((int) board.freeBits()[0], 0);
    }

    private void extend(int undecided, int leftOut) {
        if (Integer.bitCount(leftOut) > uncovered) {
            return;
        }
        if (undecided == 0) {
            note(leftOut);
            return;
        }
        int cell = Integer.numberOfTrailingZeros(undecided);
        int rest = undecided & (undecided - 1);
        for (int choices = around[cell] & rest; choices != 0; choices &= choices - 1) {
            int partner = Integer.numberOfTrailingZeros(choices);
            chosen[cell] = 1 << partner;
            chosen[partner] = 1 << cell;
            extend(rest ^ chosen[cell], leftOut);
        }
        chosen[cell] = 0;
        extend(rest, leftOut | (1 << cell));
    }

    private void note(int leftOut) {
        if (Integer.bitCount(leftOut) < uncovered) {
            uncovered = Integer.bitCount(leftOut);
            Arrays.fill(partners, 0);
            missable = 0;
            count = 0;
        }
        count++;
        missable |= leftOut;
        Arrays.setAll(partners, cell -> partners[cell] | chosen[cell]);
    }
}
