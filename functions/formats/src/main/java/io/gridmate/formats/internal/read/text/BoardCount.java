package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.cells.BoardSink;
import java.util.OptionalLong;

/** What a text has held so far, and how many boards it said that it would hold. */
final class BoardCount {

    private final BlankLineSplits out;
    private boolean afterCoins;
    private boolean afterHeader;
    private long boards;
    private long boardsBeforeCount;
    private OptionalLong announced = OptionalLong.empty();
    private long announcedLine;

    BoardCount(BlankLineSplits out) {
        this.out = out;
    }

    boolean isFirst() {
        return boards == 0;
    }

    boolean followsCoins() {
        return afterCoins;
    }

    boolean followsHeader() {
        return afterHeader;
    }

    void addGrid(SizeHeader header) {
        afterCoins = false;
        afterHeader = header.span() > 0;
        boards++;
    }

    void addCoins() {
        afterCoins = true;
        afterHeader = false;
        boards++;
    }

    /** Whether a number above the next board only numbers it, as 2 does above the second. */
    boolean isNumbering(long number) {
        return boards > 0 && number == boards + 1;
    }

    /** Takes a number as the count of the boards from here on. Joined files have one each. */
    void announce(long count, long line) {
        if (isNumbering(count)) {
            announced = OptionalLong.empty();
            return;
        }
        check();
        announced = OptionalLong.of(count);
        announcedLine = line;
        boardsBeforeCount = boards;
    }

    /** A file that was cut between two boards must not pass for a shorter one. */
    void check() {
        long found = boards - boardsBeforeCount;
        if (announced.isPresent() && announced.getAsLong() != found) {
            String cause = "the count of boards is " + announced.getAsLong() + ", but the file holds " + found;
            out.flush().reject(BoardSink.UNNAMED, ErrorCode.WRONG_COUNT.at(announcedLine, cause));
        }
    }
}
