package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.Option;
import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.layout.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells a size from a row, where a line holds only a few numbers. Such a line is a row if it is shaped like the row
 * beside it, unless it fits as the size of the rows below and holds a number that is no cell of theirs.
 */
final class NumberLines {
    /** So many rows are enough to show which numbers are cells. */
    private static final int MOST_ROWS_AHEAD = 1001;

    /** The commonest such row, in one run or as fields. */
    private static final Pattern BITS = Pattern.compile("[01]++|[01](?:,[01])++|[01](?: [01])++");

    private final Lines lines;
    private final ReadOptions options;

    NumberLines(Lines lines, ReadOptions options) {
        this.lines = lines;
        this.options = options;
    }

    /** Whether the numbers at which the lines stand are a board's first row, given the header so far. */
    boolean isFirstRow(Numbers numbers, Header header, boolean mayEndFile) {
        Line line = numbers.line();
        Line below = lines.peek(lines.offsetPast(1, other -> other.is(Line.Kind.BLANK)));
        if (options.says(Option.HEADER, "no") || (numbers.isBare() && header.isCompleteFor(numbers, below))) {
            return true;
        } else if (!numbers.isBare() || (options.says(Option.HEADER, "yes") && header.lacksSize(line))) {
            return false;
        } else if (below.is(Line.Kind.ROW) && !below.hasDigit() && !numbers.givesNoCells()) {
            return false;
        } else if (!lines.pastNotes(1).mayBeRow() && !below.is(Line.Kind.LISTS)) {
            return !(mayEndFile && numbers.isEndMark())
                    && (areCells(line, List.of()) || numbers.values().size() > 2);
        } else if (!numbers.isSingle() && numbers.givesNoCells()) {
            return below.hasDigit() || line.isShapedLike(below);
        }
        List<Line> rows = rowsShapedLike(line, numbers);
        boolean fitsAsSize =
                numbers.values().size() > 2 ? numbers.values().get(1) == line.width() : numbers.couldHead(below);
        return !rows.isEmpty() && (!fitsAsSize || areCells(line, rows));
    }

    /** Whether a first row that is numbers would also fit as the size of exactly the rows below it. */
    boolean fitsBothWays(Numbers numbers) {
        int below = rowsShapedLike(numbers.line(), numbers).size();
        boolean widthFits =
                numbers.isSingle() || numbers.values().get(1) == numbers.line().width();
        boolean onTwoLines =
                numbers.first() == 1 && below == 2 && lines.peek(1).body().equals("1");
        return (below == numbers.first() && widthFits) || onTwoLines;
    }

    /** Whether the numbers at an offset of the lines end a block, whose latest row is given. If in doubt, they are a row. */
    boolean endsBlock(int offset, Line row, Header header, long rowCount) {
        Size size = header.size();
        Line line = lines.peek(offset);
        Numbers numbers = line.numbers().orElseThrow();
        boolean complete = header.isMetBy(rowCount, row.width());
        if (!numbers.isBare() || (complete && !row.hasDigit() && !numbers.givesNoCells())) {
            return true;
        }
        Line below = lines.pastNotes(offset + 1);
        boolean isEndMark = numbers.isEndMark() && below.is(Line.Kind.END);
        boolean mayBeCells = row.hasDigit() && areCells(line, List.of(row));
        if (!line.isShapedLike(row) || (!row.hasDigit() && !numbers.givesNoCells())) {
            boolean heads = numbers.couldHead(below) && (size.rows() > 0 || !numbers.isSingle());
            return complete || (!mayBeCells && (heads || isEndMark));
        }
        boolean heads =
                numbers.values().size() == 2 && numbers.couldHead(below) && !(mayBeCells && below.isShapedLike(row));
        return complete && (heads || (isEndMark && size.fits(rowCount, row.width())));
    }

    /** The rows below a line that are shaped like it, or none if rows of another shape go on from them. */
    private List<Line> rowsShapedLike(Line line, Numbers numbers) {
        List<Line> rows = new ArrayList<>();
        long most = Math.min(numbers.first(), MOST_ROWS_AHEAD) + 2;
        int offset = lines.offsetPast(1, other -> other.text().isEmpty() && other.isNote());
        while (rows.size() < most && isRowLike(lines.peek(offset), line)) {
            rows.add(lines.peek(offset++));
        }
        Line after = lines.pastNotes(offset);
        boolean otherRowsFollow = after.mayBeRow() && !(after.isShapedLike(line) && after.hasDigit());
        boolean headsOtherRows = numbers.isSingle() && rows.size() < Header.MOST_LINES && otherRowsFollow;
        return headsOtherRows ? List.of() : rows;
    }

    private static boolean isRowLike(Line line, Line row) {
        return (line.mayBeRow() || line.is(Line.Kind.BLANK)) && line.isShapedLike(row);
    }

    /** Whether each value of a line is 0 or 1, or is stated, or is the one value that the rows hold beside those stated. */
    private boolean areCells(Line line, List<Line> rows) {
        if (!rows.stream().allMatch(row -> row.hasDigit() || row.is(Line.Kind.BLANK))) {
            return false;
        } else if (BITS.matcher(line.text()).matches()) {
            return true;
        }
        Set<String> others = rows.stream()
                .flatMap(NumberLines::valuesOf)
                .filter(value -> !options.alphabet().knows(value))
                .collect(Collectors.toSet());
        return valuesOf(line)
                .allMatch(value ->
                        value.matches("[01]") || options.alphabet().knows(value) || others.equals(Set.of(value)));
    }

    private static Stream<String> valuesOf(Line line) {
        List<String> fields = line.filledFields();
        return (fields.size() == 1 ? Values.symbolsOf(fields.get(0)) : fields)
                .stream()
                        .distinct()
                        .map(field -> Values.canonical(field.replaceAll("[\\[\\]()]", "")))
                        .filter(value -> !value.isEmpty());
    }
}
