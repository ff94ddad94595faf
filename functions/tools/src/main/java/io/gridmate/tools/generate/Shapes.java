package io.gridmate.tools.generate;

/** The families that use no random numbers. */
final class Shapes {
    private Shapes() {}

    static void serpentine(DraftBoard draft) {
        for (int row = 0; row < draft.rows(); row++) {
            if (row % 2 == 0) {
                draft.freeRun(row, 0, draft.cols());
            } else {
                draft.free(row, row % 4 == 1 ? draft.cols() - 1 : 0);
            }
        }
    }

    static void comb(DraftBoard draft) {
        draft.freeRun(0, 0, draft.cols());
        for (int row = 1; row < draft.rows(); row++) {
            for (int col = 0; col < draft.cols(); col += 2) {
                draft.free(row, col);
            }
        }
    }

    static void aztecDiamond(DraftBoard draft) {
        int order = Math.min(draft.rows(), draft.cols()) / 2;
        for (int step = 0; step < order; step++) {
            int halfWidth = order - step;
            int firstCol = draft.cols() / 2 - halfWidth;
            draft.freeRun(draft.rows() / 2 - 1 - step, firstCol, 2 * halfWidth);
            draft.freeRun(draft.rows() / 2 + step, firstCol, 2 * halfWidth);
        }
    }

    /** Digs straight on while that touches no earlier corridor, then turns right, until it can do neither. */
    static void spiral(DraftBoard draft) {
        int row = 0;
        int col = 0;
        GridDirection direction = GridDirection.RIGHT;
        draft.free(row, col);
        for (int turns = 0; turns < 2; ) {
            if (canDig(draft, row + direction.rows, col + direction.cols)) {
                row += direction.rows;
                col += direction.cols;
                draft.free(row, col);
                turns = 0;
            } else {
                direction = direction.turnedRight();
                turns++;
            }
        }
    }

    private static boolean canDig(DraftBoard draft, int row, int col) {
        int touched = 0;
        for (GridDirection side : GridDirection.ALL) {
            touched += draft.isFree(row + side.rows, col + side.cols) ? 1 : 0;
        }
        return draft.contains(row, col) && !draft.isFree(row, col) && touched == 1;
    }
}
