package io.gridmate.formats.internal.read.cells;

import io.gridmate.engine.Board;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Option;
import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import java.util.Map;

/** Reads a game of row and coins, which is a row of {@code A} and {@code B}. */
public final class CoinRows {
    private static final String BETWEEN_CELLS = " \t,;\"'";
    private static final String CELLS = "ABab";

    private CoinRows() {}

    /** Whether the options leave rows of A and B to be this game. */
    public static boolean areAllowed(ReadOptions options) {
        boolean statedAsCells = Values.symbolsOf(CELLS).stream().anyMatch(options.alphabet()::states);
        return options.says(Option.GAME, "row-and-coins") || !(statedAsCells || options.says(Option.GAME, "hunter"));
    }

    /** A quick test, which spares most boards the others. */
    public static boolean mayStart(String text) {
        return text.length() > 0 && text.charAt(0) != '.' && text.charAt(0) != '#';
    }

    /** Whether a text is two or more of A and B, and nothing else but separators and quotes. */
    public static boolean matches(String text) {
        int cells = 0;
        for (int at = 0; at < text.length(); at++) {
            if (CELLS.indexOf(text.charAt(at)) >= 0) {
                cells++;
            } else if (BETWEEN_CELLS.indexOf(text.charAt(at)) < 0) {
                return false;
            }
        }
        return cells >= 2;
    }

    public static RowAndCoins read(String text, long line, ReadOptions options) {
        if (options.says(Option.GAME, "hunter")) {
            throw new BadBoard(ErrorCode.WRONG_GAME, line, "the board is not of the game that --game names");
        }
        StringBuilder cells = new StringBuilder(text.length());
        text.codePoints().filter(symbol -> BETWEEN_CELLS.indexOf(symbol) < 0).forEach(symbol -> {
            if (CELLS.indexOf(symbol) < 0) {
                String cause = CellValues.describe(Character.toString(symbol)) + " in column " + cells.length();
                throw new BadBoard(ErrorCode.UNKNOWN_SYMBOL, line, cause + " is neither A nor B");
            }
            cells.append(Character.toUpperCase((char) symbol));
        });
        if (cells.length() < 2) {
            throw new BadBoard(
                    ErrorCode.SHORT_ROW, line, "a row of A and B has two or more cells, not " + cells.length());
        } else if (cells.length() > Board.MAX_CELLS) {
            throw SizeLimits.tooManyCells(1, cells.length(), line);
        } else if (!options.rules().isClassic() || options.wantsWallArt()) {
            throw new BadBoard(
                            ErrorCode.IGNORED_OPTION, line, "this is row and coins, which has no steps, token or walls")
                    .mendedBy(Map.of(Option.STEPS, "side", Option.WALLS, "false"));
        }
        return new RowAndCoins(cells.toString());
    }
}
