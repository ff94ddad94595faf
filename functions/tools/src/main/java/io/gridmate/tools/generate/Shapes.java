package io.gridmate.tools.generate;

import io.gridmate.engine.Step;

/** Draws a family's shape on a board that is all traps. */
record Shapes(DraftBoard draft, SeededRandom random) {
    void draw(Family family) {
        switch (family) {
            case RANDOM, EMPTY, ANTI_GREEDY, FEW_STARTS -> draft.freeAll();
            case FAR_APART -> farApart(draft.rows / 3, draft.cols, 0);
            case FAR_APART_UP -> farApart(draft.rows / 3, draft.cols, 1);
            case FAR_APART_RIGHT -> farApart(draft.rows, draft.cols / 3, 0);
            case FAR_APART_LEFT -> farApart(draft.rows, draft.cols / 3, 1);
            case SERPENTINE -> serpentine();
            case SPIRAL -> spiral();
            case COMB -> comb();
            case AZTEC_DIAMOND -> aztecDiamond();
            case MAZE -> Maze.dig(draft, random);
        }
    }

    /**
     * Traps of one colour in a band at the top left, and as many of the other in one at the bottom right. Their number is
     * a fifth of the shorter side: few enough that all their paths fit side by side.
     */
    private void farApart(int bandRows, int bandCols, int nearColour) {
        int traps = Math.min(Math.max(1, Math.min(draft.rows, draft.cols) / 5), bandRows * bandCols / 2);
        draft.freeAll();
        for (int placed = 0; placed < 2 * traps; ) {
            int band = placed / traps;
            int row = band * (draft.rows - bandRows) + random.below(bandRows);
            int col = band * (draft.cols - bandCols) + random.below(bandCols);
            if ((row + col + band) % 2 == nearColour && draft.isFree(row, col)) {
                draft.trap(row * draft.cols + col);
                placed++;
            }
        }
    }

    private void serpentine() {
        for (int row = 0; row < draft.rows; row++) {
            if (row % 2 == 0) {
                draft.freeRun(row, 0, draft.cols);
            } else {
                draft.free(row, row % 4 == 1 ? draft.cols - 1 : 0);
            }
        }
    }

    private void comb() {
        draft.freeRun(0, 0, draft.cols);
        for (int row = 1; row < draft.rows; row++) {
            for (int col = 0; col < draft.cols; col += 2) {
                draft.free(row, col);
            }
        }
    }

    private void aztecDiamond() {
        int order = Math.min(draft.rows, draft.cols) / 2;
        for (int step = 0; step < order; step++) {
            int halfWidth = order - step;
            int firstCol = draft.cols / 2 - halfWidth;
            draft.freeRun(draft.rows / 2 - 1 - step, firstCol, 2 * halfWidth);
            draft.freeRun(draft.rows / 2 + step, firstCol, 2 * halfWidth);
        }
    }

    /** Digs straight on while that touches no earlier corridor, then turns right, until it can do neither. */
    private void spiral() {
        int row = 0;
        int col = 0;
        Step direction = DraftBoard.WAYS.get(0);
        draft.free(row, col);
        for (int turns = 0; turns < 2; ) {
            if (canDig(row + direction.down(), col + direction.right())) {
                row += direction.down();
                col += direction.right();
                draft.free(row, col);
                turns = 0;
            } else {
                direction = DraftBoard.turnedRight(direction);
                turns++;
            }
        }
    }

    private boolean canDig(int row, int col) {
        int touched = 0;
        for (Step side : DraftBoard.WAYS) {
            touched += draft.isFree(row + side.down(), col + side.right()) ? 1 : 0;
        }
        return draft.contains(row, col) && !draft.isFree(row, col) && touched == 1;
    }
}
