package io.gridmate.formats.internal.read.bytes;

import io.gridmate.engine.Board;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Steps;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Limits;

/** Enforces the caller's {@link Limits} on a board's size, and holds the limits that are the same for every caller. */
public record SizeLimits(long boardHeap, long inflatedBytes, int archiveEntries, Steps steps) {
    /** The most bytes in a line: room for the longest row with each cell quoted and separated. */
    public static final long LINE_BYTES = 512L << 20;

    /** The most JSON arrays and objects inside one another. */
    public static final int JSON_DEPTH = 64;

    /** The most blank bytes in a row that an archive may inflate to: more than the largest board of spaces. */
    public static final long BLANK_BYTES = 128L << 20;

    /** The most archives inside one another. */
    public static final int ARCHIVE_DEPTH = 4;

    /** The heap for each cell of a row held as text: in the JSON parser, as bytes, and as a string. */
    private static final int TEXT_CELL_BYTES = 5;

    private static final long MEBIBYTE = 1 << 20;

    public SizeLimits(Limits limits, Steps steps) {
        this(limits.boardHeap(), limits.inflatedBytes(), limits.archiveEntries(), steps);
    }

    /** Refuses a whole board that needs too much heap under its own rules. */
    public void checkBoard(Board board, long line) {
        if (!board.isClassic() && Hunter.heapNeeded(board) > boardHeap) {
            throw tooLittleHeap("under its rules, a board of " + board.rows() + " by " + board.cols(), line);
        }
    }

    /** Refuses a board that has, or will have, at least this size, under the steps that the options give. */
    public void checkGrid(long rows, long cols, long line) {
        if (rows > Board.MAX_CELLS || cols > Board.MAX_CELLS || rows * cols > Board.MAX_CELLS) {
            throw tooManyCells(rows, cols, line);
        } else if (Hunter.heapNeeded((int) rows, (int) cols, steps) > boardHeap) {
            throw tooLittleHeap("a board of " + rows + " by " + cols, line);
        }
    }

    /** The most bytes in a row that is held as text. */
    public int longestTextRow() {
        return (int) Math.min(LINE_BYTES, boardHeap / TEXT_CELL_BYTES);
    }

    /** The most heap for the text of a board, which leaves as much again for its values. */
    public long mostText() {
        return boardHeap / 2;
    }

    /** No board within the limits has more cells, since each takes at least a byte of heap. */
    public long mostPlainCells() {
        return Math.min(Board.MAX_CELLS, boardHeap);
    }

    public BadBoard rowTooLong(long line) {
        return tooLittleHeap("a row of more than " + longestTextRow() + " bytes", line);
    }

    public static BadBoard tooManyCells(long rows, long cols, long line) {
        String cause = "a board of " + rows + " by " + cols + " is past the limit of " + Board.MAX_CELLS + " cells";
        return new BadBoard(ErrorCode.CELL_LIMIT, line, cause);
    }

    public BadBoard tooLittleHeap(String what, long line) {
        String cause = what + " is past the limit of " + inUnits(boardHeap) + " of heap for one board;";
        return new BadBoard(ErrorCode.HEAP_LIMIT, line, cause + " raise -Xmx in JAVA_OPTS, or the function's memory");
    }

    public static String inUnits(long bytes) {
        if (bytes >= 1024 * MEBIBYTE && bytes % (1024 * MEBIBYTE) == 0) {
            return bytes / (1024 * MEBIBYTE) + " GiB";
        }
        return bytes >= MEBIBYTE ? bytes / MEBIBYTE + " MiB" : bytes + " bytes";
    }
}
