package io.gridmate.engine;

import java.util.BitSet;
import java.util.Random;

final class RandomBoards {
    interface Shape {
        boolean isTrap(int row, int col);
    }

    private RandomBoards() {}

    static Board scattered(int rows, int cols, double trapShare, long seed) {
        Random random = new Random(seed);
        return shaped(rows, cols, (row, col) -> random.nextDouble() < trapShare);
    }

    static Board shaped(int rows, int cols, Shape shape) {
        BitSet free = new BitSet();
        for (int cell = 0; cell < rows * cols; cell++) {
            free.set(cell, !shape.isTrap(cell / cols, cell % cols));
        }
        return Board.fromBits(rows, cols, free.toLongArray());
    }
}
