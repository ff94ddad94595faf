package io.gridmate.tools.generate;

/** Equal numbers of traps of the two chessboard colours, at opposite ends of an otherwise empty board. */
final class FarApart {
    private record Band(int row, int col, int rows, int cols) {}

    private FarApart() {}

    static void acrossRows(DraftBoard draft, int topColour, SeededRandom random) {
        int depth = draft.rows() / 3;
        int cols = draft.cols();
        draw(draft, new Band(0, 0, depth, cols), new Band(draft.rows() - depth, 0, depth, cols), topColour, random);
    }

    static void acrossColumns(DraftBoard draft, int leftColour, SeededRandom random) {
        int depth = draft.cols() / 3;
        int rows = draft.rows();
        draw(draft, new Band(0, 0, rows, depth), new Band(0, draft.cols() - depth, rows, depth), leftColour, random);
    }

    /** A fifth of the shorter side: few enough that all their paths fit side by side. */
    private static void draw(DraftBoard draft, Band near, Band far, int nearColour, SeededRandom random) {
        int wanted = Math.max(1, Math.min(draft.rows(), draft.cols()) / 5);
        int traps = Math.min(wanted, near.rows() * near.cols() / 2);
        draft.freeAll();
        scatter(draft, near, nearColour, traps, random);
        scatter(draft, far, 1 - nearColour, traps, random);
    }

    private static void scatter(DraftBoard draft, Band band, int colour, int traps, SeededRandom random) {
        for (int placed = 0; placed < traps; ) {
            int row = band.row() + random.below(band.rows());
            int col = band.col() + random.below(band.cols());
            if ((row + col) % 2 == colour && draft.isFree(row, col)) {
                draft.trap(row, col);
                placed++;
            }
        }
    }
}
