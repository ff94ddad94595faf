package io.gridmate.cli.internal.generate;

/** A maze dug by a random depth-first walk between rooms, which are the cells with even row and column. */
final class Maze {
    private Maze() {}

    static void dig(Canvas canvas, Dice dice) {
        byte[] trail = new byte[((canvas.rows() + 1) / 2) * ((canvas.cols() + 1) / 2)];
        int[] open = new int[Heading.ALL.size()];
        int depth = 0;
        int row = 0;
        int col = 0;
        canvas.free(row, col);
        for (int ways = waysOn(canvas, row, col, open); ways > 0 || depth > 0; ways = waysOn(canvas, row, col, open)) {
            if (ways > 0) {
                trail[depth] = (byte) open[dice.below(ways)];
                Heading forth = Heading.ALL.get(trail[depth++]);
                canvas.free(row + forth.rows, col + forth.cols);
                row += 2 * forth.rows;
                col += 2 * forth.cols;
                canvas.free(row, col);
            } else {
                Heading came = Heading.ALL.get(trail[--depth]);
                row -= 2 * came.rows;
                col -= 2 * came.cols;
            }
        }
    }

    /** Fills {@code open} with the headings of the undug rooms next to this one, and counts them. */
    private static int waysOn(Canvas canvas, int row, int col, int[] open) {
        int ways = 0;
        for (int way = 0; way < open.length; way++) {
            int nextRow = row + 2 * Heading.ALL.get(way).rows;
            int nextCol = col + 2 * Heading.ALL.get(way).cols;
            if (canvas.contains(nextRow, nextCol) && !canvas.isFree(nextRow, nextCol)) {
                open[ways++] = way;
            }
        }
        return ways;
    }
}
