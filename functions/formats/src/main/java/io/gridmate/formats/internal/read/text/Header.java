package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.layout.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The lines of numbers above a board: its size, and before that perhaps one more number, which is the count of the
 * file's boards or this board's place among them.
 */
final class Header {
    /** A count, and a size on two lines. */
    static final int MOST_LINES = 3;

    private final List<Line> lines = new ArrayList<>();
    private final List<Numbers> numbers = new ArrayList<>();

    /**
     * What the lines say of a board.
     *
     * @param lead the number before the size, if there is one
     * @param lines those that give the size
     */
    record Meaning(Optional<Line> lead, Size size, List<Line> lines, boolean hasExtraNumbers) {}

    void add(Line line) {
        if (lines.size() <= MOST_LINES) {
            lines.add(line);
            numbers.add(Numbers.of(line));
        }
    }

    boolean isEmpty() {
        return lines.isEmpty();
    }

    boolean isEndMark() {
        return numbers.stream().allMatch(Numbers::isEndMark);
    }

    boolean hasPairOnOneLine() {
        return numbers.stream().anyMatch(line -> !line.isSingle());
    }

    Line first() {
        return lines.get(0);
    }

    /** The last one or two lines as rows and columns, if they can be that. */
    Size fullSize() {
        int last = numbers.size() - 1;
        if (last >= 0 && !numbers.get(last).isSingle()) {
            return sizeFrom(last);
        }
        return last >= 1 && numbers.get(last - 1).isSingle() ? sizeFrom(last - 1) : Size.UNSTATED;
    }

    private Size sizeFrom(int from) {
        List<Long> values = new ArrayList<>();
        List<Numbers.Axis> axes = new ArrayList<>();
        for (Numbers line : numbers.subList(from, numbers.size())) {
            values.addAll(line.values());
            axes.addAll(line.axes());
        }
        long line = lines.get(from).number();
        if (values.size() == 1) {
            boolean width = axes.contains(Numbers.Axis.COLS);
            return new Size(width ? 0 : values.get(0), width ? values.get(0) : 0, false, line);
        }
        int rowsAt = axes.size() == 2 && axes.get(0) == Numbers.Axis.COLS ? 1 : 0;
        return new Size(values.get(rowsAt), values.get(1 - rowsAt), axes.isEmpty(), line);
    }

    /** How many rows a board that starts with this row should have, or 0 if the header gives no full size. */
    long rowsFor(Line firstRow) {
        Size size = fullSize();
        boolean swapped = size.mayBeSwapped() && !firstRow.couldHold(size.cols()) && firstRow.couldHold(size.rows());
        return swapped ? size.cols() : size.rows();
    }

    /** Whether a board that starts with this row may end after so many rows. */
    boolean isMetBy(Line firstRow, long rows) {
        if (isEmpty()) {
            return false;
        }
        Numbers last = numbers.get(numbers.size() - 1);
        return (last.isSingle() && last.axes().isEmpty() && last.first() == rows && numbers.size() < MOST_LINES)
                || (rowsFor(firstRow) > 0 && rows >= rowsFor(firstRow));
    }

    /** Whether a number goes on from this header's first, as the places of boards do. */
    boolean isFollowedBy(Numbers next) {
        return !isEmpty()
                && numbers.get(0).isSingle()
                && next.isSingle()
                && next.first() == numbers.get(0).first() + 1;
    }

    /**
     * Says which lines are the size. Two single numbers are rows and columns if a board of this height fits that, and
     * otherwise a count and the rows. One is the rows if it fits, and otherwise a count.
     */
    Meaning meaningFor(Line firstRow, long rows) {
        int count = lines.size();
        int sizeLines = count == 0 ? 0 : sizeLines(firstRow, rows);
        boolean leadIsPlain = count == sizeLines
                || (numbers.get(0).isSingle() && numbers.get(0).axes().isEmpty());
        if (count > sizeLines + 1 || !leadIsPlain) {
            String cause =
                    "these lines of numbers are more than a count and a size, so they may be cells or coordinates";
            throw new BadBoard(ErrorCode.BAD_HEADER, first().number(), cause);
        }
        Optional<Line> lead = count > sizeLines ? Optional.of(first()) : Optional.empty();
        Size size = sizeLines == 0 ? Size.UNSTATED : sizeFrom(count - sizeLines);
        if (numbers.stream()
                .skip(count - sizeLines)
                .flatMap(line -> line.values().stream().limit(2))
                .anyMatch(value -> value == 0)) {
            throw new BadBoard(ErrorCode.BAD_HEADER, size.line(), "the header gives the board no cells");
        }
        boolean extra = sizeLines > 0 && numbers.get(count - 1).values().size() > 2;
        return new Meaning(lead, size, lines.subList(count - sizeLines, count), extra);
    }

    private int sizeLines(Line firstRow, long rows) {
        Numbers last = numbers.get(numbers.size() - 1);
        if (!last.isSingle()) {
            return 1;
        } else if (numbers.size() == 1) {
            return last.first() == rows || !last.axes().isEmpty() ? 1 : 0;
        }
        Size size = fullSize();
        boolean fits =
                rowsFor(firstRow) == rows && (firstRow.couldHold(size.cols()) || firstRow.couldHold(size.rows()));
        boolean rowsAlone = numbers.size() == 2 && last.axes().isEmpty() && last.first() == rows && !fits;
        return rowsAlone || !size.hasWidth() ? 1 : 2;
    }
}
