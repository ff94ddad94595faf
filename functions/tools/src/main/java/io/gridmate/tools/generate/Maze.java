package io.gridmate.tools.generate;

import io.gridmate.engine.Walls;
import java.util.BitSet;

/** A maze dug by a random depth-first walk between rooms, which are the cells with even row and column. */
final class Maze {
    private Maze() {}

    /** Frees every cell, and parts them with the walls of a maze that has a room for each. */
    static void buildWalls(DraftBoard draft, SeededRandom random) {
        int rows = draft.rows();
        int cols = draft.cols();
        DraftBoard thick = new DraftBoard(2 * rows - 1, 2 * cols - 1);
        dig(thick, random);
        BitSet right = new BitSet();
        BitSet below = new BitSet();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                right.set(row * cols + col, !thick.isFree(2 * row, 2 * col + 1));
                below.set(row * cols + col, !thick.isFree(2 * row + 1, 2 * col));
            }
        }
        draft.freeAll();
        draft.setWalls(Walls.fromBits(rows, cols, right.toLongArray(), below.toLongArray()));
    }

    static void dig(DraftBoard draft, SeededRandom random) {
        byte[] trail = new byte[((draft.rows() + 1) / 2) * ((draft.cols() + 1) / 2)];
        int[] open = new int[GridDirection.ALL.size()];
        int depth = 0;
        int row = 0;
        int col = 0;
        draft.free(row, col);
        for (int ways = waysOn(draft, row, col, open); ways > 0 || depth > 0; ways = waysOn(draft, row, col, open)) {
            if (ways > 0) {
                trail[depth] = (byte) open[random.below(ways)];
                GridDirection forth = GridDirection.ALL.get(trail[depth++]);
                draft.free(row + forth.rows, col + forth.cols);
                row += 2 * forth.rows;
                col += 2 * forth.cols;
                draft.free(row, col);
            } else {
                GridDirection came = GridDirection.ALL.get(trail[--depth]);
                row -= 2 * came.rows;
                col -= 2 * came.cols;
            }
        }
    }

    /** Fills {@code open} with the directions of the undug rooms next to this one, and counts them. */
    private static int waysOn(DraftBoard draft, int row, int col, int[] open) {
        int ways = 0;
        for (int way = 0; way < open.length; way++) {
            int nextRow = row + 2 * GridDirection.ALL.get(way).rows;
            int nextCol = col + 2 * GridDirection.ALL.get(way).cols;
            if (draft.contains(nextRow, nextCol) && !draft.isFree(nextRow, nextCol)) {
                open[ways++] = way;
            }
        }
        return ways;
    }
}
