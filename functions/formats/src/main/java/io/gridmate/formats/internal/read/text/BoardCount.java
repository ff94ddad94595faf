package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.cells.BoardSink;

/** What a text has held so far, and how many boards it said that it would hold. */
final class BoardCount {
    boolean followsCoins;
    boolean followsHeader;

    private final BlankLineSplits out;
    private long boards;
    private long announced;
    private long boardsBeforeCount;

    /** The line of the count, or 0 if there is none. */
    private long countLine;

    BoardCount(BlankLineSplits out) {
        this.out = out;
    }

    boolean hasBoards() {
        return boards > 0;
    }

    void add(boolean coins, Sizes header) {
        followsCoins = coins;
        followsHeader = !coins && header.span() > 0;
        boards++;
    }

    /** Whether a number above the next board only numbers it, as 2 does above the second. */
    boolean isNumbering(long number) {
        return boards > 0 && number == boards + 1;
    }

    /** Takes a number as the count of the boards from here on. Joined files have one each. */
    void announce(long count, long line) {
        if (!isNumbering(count)) {
            check();
        }
        countLine = isNumbering(count) ? 0 : line;
        announced = count;
        boardsBeforeCount = boards;
    }

    /** A file that was cut between two boards must not pass for a shorter one. */
    void check() {
        if (countLine > 0 && announced != boards - boardsBeforeCount) {
            String cause =
                    "the count of boards is " + announced + ", but the file holds " + (boards - boardsBeforeCount);
            out.flush().reject(BoardSink.UNNAMED, ErrorCode.WRONG_COUNT.at(countLine, cause));
        }
    }
}
