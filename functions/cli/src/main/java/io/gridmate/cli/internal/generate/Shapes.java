package io.gridmate.cli.internal.generate;

/** The families that leave nothing to chance. */
final class Shapes {
    private Shapes() {}

    static void serpentine(Canvas canvas) {
        for (int row = 0; row < canvas.rows(); row++) {
            if (row % 2 == 0) {
                canvas.freeRun(row, 0, canvas.cols());
            } else {
                canvas.free(row, row % 4 == 1 ? canvas.cols() - 1 : 0);
            }
        }
    }

    static void comb(Canvas canvas) {
        canvas.freeRun(0, 0, canvas.cols());
        for (int row = 1; row < canvas.rows(); row++) {
            for (int col = 0; col < canvas.cols(); col += 2) {
                canvas.free(row, col);
            }
        }
    }

    static void aztecDiamond(Canvas canvas) {
        int order = Math.min(canvas.rows(), canvas.cols()) / 2;
        for (int step = 0; step < order; step++) {
            int halfWidth = order - step;
            int firstCol = canvas.cols() / 2 - halfWidth;
            canvas.freeRun(canvas.rows() / 2 - 1 - step, firstCol, 2 * halfWidth);
            canvas.freeRun(canvas.rows() / 2 + step, firstCol, 2 * halfWidth);
        }
    }

    /** Digs straight on while that touches no earlier corridor, then turns right, until it can do neither. */
    static void spiral(Canvas canvas) {
        int row = 0;
        int col = 0;
        Heading heading = Heading.RIGHT;
        canvas.free(row, col);
        for (int turns = 0; turns < 2; ) {
            if (canDig(canvas, row + heading.rows, col + heading.cols)) {
                row += heading.rows;
                col += heading.cols;
                canvas.free(row, col);
                turns = 0;
            } else {
                heading = heading.turnedRight();
                turns++;
            }
        }
    }

    private static boolean canDig(Canvas canvas, int row, int col) {
        int touched = 0;
        for (Heading side : Heading.ALL) {
            touched += canvas.isFree(row + side.rows, col + side.cols) ? 1 : 0;
        }
        return canvas.contains(row, col) && !canvas.isFree(row, col) && touched == 1;
    }
}
