package io.gridmate.tools.generate;

import static io.gridmate.tools.generate.DraftBoard.WAYS;

import io.gridmate.engine.Step;
import io.gridmate.engine.Walls;
import java.util.BitSet;

/** A maze dug by a random depth-first walk between rooms, which are the cells with even row and column. */
final class Maze {
    private Maze() {}

    /** Frees every cell, and parts them with the walls of a maze that has a room for each. */
    static void buildWalls(DraftBoard draft, SeededRandom random) {
        int rows = draft.rows;
        int cols = draft.cols;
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
        draft.walls = Walls.fromBits(rows, cols, right.toLongArray(), below.toLongArray());
    }

    static void dig(DraftBoard draft, SeededRandom random) {
        byte[] trail = new byte[((draft.rows + 1) / 2) * ((draft.cols + 1) / 2)];
        byte[] open = new byte[WAYS.size()];
        draft.free(0, 0);
        for (int row = 0, col = 0, depth = 0; depth >= 0; ) {
            int ways = 0;
            for (byte way = 0; way < open.length; way++) {
                int nextRow = row + 2 * WAYS.get(way).down();
                int nextCol = col + 2 * WAYS.get(way).right();
                if (draft.contains(nextRow, nextCol) && !draft.isFree(nextRow, nextCol)) {
                    open[ways++] = way;
                }
            }
            if (ways > 0) {
                trail[depth] = open[random.below(ways)];
                Step forth = WAYS.get(trail[depth++]);
                draft.free(row + forth.down(), col + forth.right());
                row += 2 * forth.down();
                col += 2 * forth.right();
                draft.free(row, col);
            } else if (--depth >= 0) {
                row -= 2 * WAYS.get(trail[depth]).down();
                col -= 2 * WAYS.get(trail[depth]).right();
            }
        }
    }
}
