package io.gridmate.tools.generate;

import java.util.List;

/** The four ways to step, clockwise. */
enum GridDirection {
    RIGHT(0, 1),
    DOWN(1, 0),
    LEFT(0, -1),
    UP(-1, 0);

    static final List<GridDirection> ALL = List.of(values());

    final int rows;
    final int cols;

    GridDirection(int rows, int cols) {
        this.rows = rows;
        this.cols = cols;
    }

    GridDirection turnedRight() {
        return switch (this) {
            case RIGHT -> DOWN;
            case DOWN -> LEFT;
            case LEFT -> UP;
            case UP -> RIGHT;
        };
    }
}
