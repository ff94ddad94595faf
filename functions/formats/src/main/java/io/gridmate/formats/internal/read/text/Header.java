package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.layout.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The lines of numbers above a board: its size, and before that perhaps a lead, which is the count of the file's boards
 * or this board's place among them.
 */
final class Header {
    /** A lead, and a size on two lines. */
    static final int MOST_LINES = 3;

    private final List<Numbers> lines = new ArrayList<>();
    private boolean hasPair;
    private boolean givesNoCells;
    private Size size = Size.UNSTATED;

    /** What the lines say of a board. */
    record Meaning(Optional<Numbers> lead, Size size, boolean hasExtraNumbers) {}

    void add(Numbers line) {
        if (lines.size() <= MOST_LINES) {
            lines.add(line);
            hasPair |= !line.isSingle();
            givesNoCells |= line.givesNoCells();
            size = sizeFrom(Math.max(0, lines.size() - (hasPair ? 1 : 2)));
        }
    }

    List<Numbers> lines() {
        return lines;
    }

    boolean hasPair() {
        return hasPair;
    }

    /** Whether further numbers must be a row. Two single numbers may still be a lead and half a size. */
    boolean isCompleteFor(Numbers next, Line belowNext) {
        boolean isFull = hasPair || lines.size() == MOST_LINES || (size.isLabelled() && size.rows() > 0);
        int width = next.line().width();
        boolean endsSize = next.isSingle() && next.first() == belowNext.width();
        boolean fitsTwoLines = lines.size() == 2 && width > 1 && width == size().cols() && !endsSize;
        return isFull || fitsTwoLines;
    }

    /** Whether a board may end after so many rows of this width. */
    boolean isMetBy(long rows, int width) {

        boolean asRowsAlone = lines.size() == 2 && !hasPair() && rows == size.cols();
        return (size.rows() > 0 && rows >= size.rows()) || size.fits(rows, width) || asRowsAlone;
    }

    /** Whether the size is still to come, or its second line. */
    boolean lacksSize(Line below) {
        return lines.isEmpty() || (lines.size() == 1 && below.width() == 1);
    }

    /** The size that the last lines seem to give, before the rows are known. */
    Size size() {
        return size;
    }

    private Size sizeFrom(int from) {
        if (from == lines.size()) {
            return Size.UNSTATED;
        }
        Numbers one = lines.get(from);
        long second = !one.isSingle()
                ? one.values().get(1)
                : from + 1 < lines.size() ? lines.get(from + 1).first() : 0;
        return one.axes().indexOf(Numbers.Axis.COLS) == 0
                ? new Size(second, one.first(), false, one.line().number())
                : new Size(one.first(), second, one.axes().isEmpty(), one.line().number());
    }

    /** Says which lines are the size of a board of about this shape, and which is a lead. */
    Meaning meaningFor(long rows, int width) {
        int from = lines.size() - sizeLines(rows, width);
        if (from > 1 || (from == 1 && !(lines.get(0).isSingle() && lines.get(0).isBare()))) {
            String cause = "these numbers are more than a count and a size; a list of coordinates is not read";
            throw new BadBoard(ErrorCode.BAD_HEADER, lines.get(0).line().number(), cause);
        } else if (givesNoCells) {
            throw new BadBoard(
                    ErrorCode.BAD_HEADER, lines.get(0).line().number(), "the header gives the board no cells");
        }
        boolean extra = hasPair && lines.get(from).values().size() > 2;
        return new Meaning(
                from == 0 ? Optional.empty() : Optional.of(lines.get(0)), hasPair ? size : sizeFrom(from), extra);
    }

    /** One number is the rows if it fits. Two are rows and columns, unless only the second fits, as the rows. */
    private int sizeLines(long rows, int width) {
        if (lines.isEmpty() || hasPair()) {
            return Math.min(1, lines.size());
        }
        Numbers last = lines.get(lines.size() - 1);
        if (lines.size() == 1) {
            return last.first() == rows || !last.isBare() ? 1 : 0;
        }
        boolean rowsAlone = lines.size() == 2 && last.isBare() && last.first() == rows && !size().fits(rows, width);
        return rowsAlone ? 1 : 2;
    }
}
