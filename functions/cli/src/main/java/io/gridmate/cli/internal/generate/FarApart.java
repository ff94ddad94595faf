package io.gridmate.cli.internal.generate;

/** Equal numbers of traps of the two chessboard colours, at opposite ends of an otherwise empty board. */
final class FarApart {
    private record Band(int row, int col, int rows, int cols) {}

    private FarApart() {}

    static void acrossRows(Canvas canvas, int topColour, Dice dice) {
        int depth = canvas.rows() / 3;
        int cols = canvas.cols();
        draw(canvas, new Band(0, 0, depth, cols), new Band(canvas.rows() - depth, 0, depth, cols), topColour, dice);
    }

    static void acrossColumns(Canvas canvas, int leftColour, Dice dice) {
        int depth = canvas.cols() / 3;
        int rows = canvas.rows();
        draw(canvas, new Band(0, 0, rows, depth), new Band(0, canvas.cols() - depth, rows, depth), leftColour, dice);
    }

    /** A fifth of the shorter side: few enough that all their paths fit side by side. */
    private static void draw(Canvas canvas, Band near, Band far, int nearColour, Dice dice) {
        int wanted = Math.max(1, Math.min(canvas.rows(), canvas.cols()) / 5);
        int traps = Math.min(wanted, near.rows() * near.cols() / 2);
        canvas.freeAll();
        scatter(canvas, near, nearColour, traps, dice);
        scatter(canvas, far, 1 - nearColour, traps, dice);
    }

    private static void scatter(Canvas canvas, Band band, int colour, int traps, Dice dice) {
        for (int placed = 0; placed < traps; ) {
            int row = band.row() + dice.below(band.rows());
            int col = band.col() + dice.below(band.cols());
            if ((row + col) % 2 == colour && canvas.isFree(row, col)) {
                canvas.trap(row, col);
                placed++;
            }
        }
    }
}
