package io.gridmate.cli.internal.play;

import io.gridmate.cli.internal.Refusal;
import io.gridmate.engine.Board;
import io.gridmate.engine.HunterGame;
import io.gridmate.engine.RowAndCoins;
import java.io.IOException;
import java.util.BitSet;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads a board as the referee sends it, and not a line more: the moves follow on the same stream. */
final class SentBoardReader {
    private static final Pattern COINS = Pattern.compile("[ABab]{2,}+");
    /** Room for spaces and a carriage return after a row. */
    private static final int SLACK = 100;

    private final LineInput lines;

    SentBoardReader(LineInput lines) {
        this.lines = lines;
    }

    /** A row and coins comes as a board of one row. Typed by hand, it may lack the size. */
    LiveGame read() throws IOException {
        String header = nextLine(Board.MAX_CELLS, "the board");
        if (COINS.matcher(header).matches()) {
            return coins(header);
        }
        DialogueMove size = DialogueMove.parse(header)
                .orElseThrow(() -> refusal("expected the board's size, N M, not " + LineInput.quote(header)));
        int rows = size.x();
        int cols = size.y();
        if (rows < 1 || cols < 1 || (long) rows * cols > Board.MAX_CELLS) {
            throw refusal("a board has 1 to " + Board.MAX_CELLS + " cells, not " + rows + " by " + cols);
        }
        BitSet free = new BitSet();
        for (int row = 0; row < rows; row++) {
            String cells = nextLine(cols + SLACK, "row " + row + " of the board");
            if (cells.length() != cols) {
                throw refusal("expected a row of " + cols + " cells, not " + LineInput.quote(cells));
            }
            if (rows == 1 && COINS.matcher(cells).matches()) {
                return coins(cells);
            }
            markFreeCells(cells, row * cols, free);
        }
        return new LiveHunterGame(new HunterGame(Board.fromBits(rows, cols, free.toLongArray())));
    }

    private void markFreeCells(String cells, int first, BitSet free) {
        for (int col = 0; col < cells.length(); col++) {
            char symbol = cells.charAt(col);
            if (symbol != '.' && symbol != '#') {
                throw refusal("column " + col + " is '" + symbol + "', not '.' or '#'");
            }
            free.set(first + col, symbol == '.');
        }
    }

    private static LiveGame coins(String cells) {
        return new LiveCoinsGame(new RowAndCoins(cells.toUpperCase(Locale.ROOT)));
    }

    private String nextLine(int limit, String wanted) throws IOException {
        return lines.next(limit).orElseThrow(() -> new Refusal("standard input ended before " + wanted));
    }

    private Refusal refusal(String cause) {
        return new Refusal("standard input: line " + lines.number() + ": " + cause);
    }
}
