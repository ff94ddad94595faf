package io.gridmate.formats.internal.read.layout;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;

/**
 * The size that a file states for a board. A number is 0 where the file leaves it open.
 *
 * @param mayBeSwapped whether the file gives two bare numbers, of which the width could be the first
 */
public record Size(long rows, long cols, boolean mayBeSwapped, long line) {
    public static final Size UNSTATED = new Size(0, 0, false, 0);

    public boolean hasWidth() {
        return cols > 0;
    }

    public boolean isLabelled() {
        return hasWidth() && !mayBeSwapped;
    }

    public boolean fits(long height, int width) {
        return (height == rows && width == cols) || (mayBeSwapped && height == cols && width == rows);
    }

    private boolean allowsWidth(int width) {
        return width == cols || (mayBeSwapped && width == rows);
    }

    /** Refuses a board of another size, and otherwise says whether the width came first. */
    boolean isSwappedFor(int boardRows, int boardCols) {
        if ((rows == 0 || rows == boardRows) && (cols == 0 || cols == boardCols)) {
            return false;
        } else if (mayBeSwapped && rows == boardCols && cols == boardRows) {
            return true;
        }
        String stated = hasWidth() ? rows + " by " + cols : rows + " rows";
        ErrorCode code = boardRows < rows ? ErrorCode.TOO_FEW_ROWS : ErrorCode.TOO_MANY_ROWS;
        String cause = "the header says " + stated + ", but the board is " + boardRows + " by " + boardCols;
        throw new BadBoard(hasWidth() && !allowsWidth(boardCols) ? ErrorCode.BAD_HEADER : code, line, cause);
    }
}
