package io.gridmate.formats.internal.read;

import io.gridmate.formats.ErrorCode;
import java.util.OptionalLong;

/** What a text has held so far, and how many boards it said that it would hold. */
final class BoardCount {
    private enum Previous {
        NOTHING,
        BARE_GRID,
        HEADED_GRID,
        COINS
    }

    private final BlankLineSplits out;
    private Previous previous = Previous.NOTHING;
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
        return previous == Previous.COINS;
    }

    boolean followsHeading() {
        return previous == Previous.HEADED_GRID;
    }

    void addGrid(Heading heading) {
        previous = heading.span() > 0 ? Previous.HEADED_GRID : Previous.BARE_GRID;
        boards++;
    }

    void addCoins() {
        previous = Previous.COINS;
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
            out.flush().reject(ErrorCode.WRONG_COUNT.at(announcedLine, cause));
        }
    }
}
