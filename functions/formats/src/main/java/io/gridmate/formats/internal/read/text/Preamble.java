package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Option;
import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.Advice;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.TextRow;
import io.gridmate.formats.internal.read.cells.TextRows;
import io.gridmate.formats.internal.read.layout.Grid;
import io.gridmate.formats.internal.read.layout.Labels;
import io.gridmate.formats.internal.read.layout.Size;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what stands above a board: notes, and lines of numbers that are not its first row. */
final class Preamble {
    private static final Pattern PART_OF_PRINT = Pattern.compile("Columns? \\d+(?: (?:through|and) \\d+)?:?");

    /** A size is checked against this many rows at most, where it could also be a row. */
    private static final int MOST_ROWS_AHEAD = 1001;

    private final Lines lines;
    private final ReadOptions options;
    private final Header header = new Header();
    private Optional<String> title = Optional.empty();

    /** The title or comment that the next line touches. */
    private @Nullable Line touchingNote;

    private String banner = "";
    private boolean onlyBlankLines = true;
    private boolean onlyComments = true;
    private boolean isMap;
    private @Nullable BadBoard doubt;

    /** Leaves the lines at the board's first row, or at their end. */
    Preamble(Lines lines, ReadOptions options) {
        this.lines = lines;
        this.options = options;
        while (!isMap && !atBoard()) {
            pass(lines.take());
        }
    }

    Header header() {
        return header;
    }

    Optional<String> title() {
        return title;
    }

    Optional<Line> touchingNote() {
        return Optional.ofNullable(touchingNote);
    }

    boolean hasOnlyBlankLines() {
        return onlyBlankLines;
    }

    /** Whether there is nothing but blank lines and comments. */
    boolean hasOnlyComments() {
        return onlyComments;
    }

    /** Whether the rows are those of a MovingAI map. */
    boolean isMap() {
        return isMap;
    }

    /** Why the board must be rejected, whatever its rows hold. */
    Optional<BadBoard> doubt() {
        return Optional.ofNullable(doubt);
    }

    private void pass(Line line) {
        onlyBlankLines &= line.is(Line.Kind.BLANK);
        onlyComments &= line.is(Line.Kind.BLANK) || line.is(Line.Kind.COMMENT);
        touchingNote = line.is(Line.Kind.TITLE) || line.is(Line.Kind.COMMENT) ? line : null;
        if (line.is(Line.Kind.NUMBERS)) {
            header.add(line);
        } else if (line.is(Line.Kind.ROW)) {
            banner = line.body();
        } else if (line.is(Line.Kind.TITLE)) {
            passTitle(line);
        }
    }

    private void passTitle(Line line) {
        List<String> filled = line.filledFields();
        String text = filled.size() == 1 ? filled.get(0) : line.body();
        isMap = text.equals("map")
                && header.fullSize().hasWidth()
                && !header.fullSize().mayBeSwapped();
        title = isMap ? title : title.or(() -> Optional.of(text));
        if (PART_OF_PRINT.matcher(text).matches()) {
            String cause = "this is one part of a table that was too wide to print; save the table as CSV";
            doubt = new BadBoard(ErrorCode.UNSUPPORTED_FORMAT, line.number(), cause);
        }
    }

    private boolean atBoard() {
        Line line = lines.peek(0);
        return switch (line.kind()) {
            case END, LISTS -> true;
            case ROW -> !isBanner(line);
            case NUMBERS -> isRow(line);
            case RULE -> isLevelWithRows(line);
            case BLANK -> !line.text().isEmpty() && options.alphabet().allowsBlank() && isLevelWithRows(line);
            case ASIDE, COMMENT, TITLE -> false;
        };
    }

    /** Whether a line of hashes frames a comment, as the line above one and then its twin below it do. */
    private boolean isBanner(Line line) {
        if (header.fullSize().hasWidth() || !line.text().stripTrailing().chars().allMatch(symbol -> symbol == '#')) {
            return false;
        }
        boolean belowComment = touchingNote != null && touchingNote.text().startsWith("#");
        Line next = lines.peek(1);
        boolean emptyComment =
                line.width() == 1 && next.width() != 1 && !options.alphabet().allowsBlank();
        return (next.is(Line.Kind.COMMENT) && next.text().startsWith("#"))
                || (belowComment && (line.body().equals(banner) || emptyComment));
    }

    /** A rule or a line of spaces is a row if it is as long as the row below, or if the header calls for such rows. */
    private boolean isLevelWithRows(Line line) {
        Predicate<Line> twin = other -> other.is(line.kind()) && other.text().equals(line.text());
        int offset = lines.offsetPast(1, twin);
        Line below = lines.peek(offset);
        boolean sized = line.couldHold(header.fullSize().cols())
                && offset >= header.fullSize().rows();
        return (below.mayBeRow() && Block.isAsLong(line, below) && !isSize(below, offset))
                || (header.fullSize().hasWidth() && sized)
                || (line.is(Line.Kind.RULE) && offset > 1 && options.alphabet().isOneSided());
    }

    private boolean isSize(Line line, int offset) {
        return line.is(Line.Kind.NUMBERS)
                && !line.isShapedLike(lines.peek(offset + 1))
                && lines.peek(offset + 1).mayBeRow();
    }

    /** Whether a line of numbers is the board's first row. */
    private boolean isRow(Line line) {
        Numbers numbers = Numbers.of(line);
        Size size = header.fullSize();
        if (options.says(Option.HEADER, "no") || (numbers.isBare() && size.hasWidth() && fits(line, size))) {
            return true;
        }
        boolean sizeIsDue = options.says(Option.HEADER, "yes") && (header.isEmpty() || line.width() == 1);
        if (!numbers.isBare() || sizeIsDue) {
            return false;
        }
        Line below = lineBelow();
        if (below.mayBeRow() && labelsColumns(line, below)) {
            return true;
        } else if (below.mayBeRow() && line.isShapedLike(below)) {
            boolean mayBeCells = below.hasDigit() || looksLikeCells(line) || Labels.count(line.fields());
            return numbers.couldHead(below) ? readsAsCells(line, numbers) : mayBeCells;
        } else if (LineKinds.isStatedNumber(below.body(), options.alphabet())
                || (below.hasDigit() && numbers.givesNoCells())) {
            return looksLikeCells(line);
        }
        boolean nothingFollows =
                !lines.peek(lines.offsetPast(1, Line::isNote)).mayBeRow() && !below.is(Line.Kind.LISTS);
        boolean endMark = numbers.isEndMark() && header.isEmpty() && line.number() > 1;
        return nothingFollows
                && !(endMark && onlyBlankLines)
                && (looksLikeCells(line) || numbers.values().size() > 2);
    }

    /** Whether numbers are as wide as the size above them says. */
    private boolean fits(Line line, Size size) {
        if (header.hasPairOnOneLine()) {
            boolean labelled = line.fields().size() == size.cols() + 1;
            return line.couldHold(size.cols()) || labelled || (size.mayBeSwapped() && line.couldHold(size.rows()));
        }
        // Two single numbers may also be a count and the first line of a size, of which this is the second.
        Numbers numbers = Numbers.of(line);
        boolean mayBeWidth =
                numbers.isSingle() && numbers.first() > 1 && lineBelow().couldHold(numbers.first());
        return line.couldHold(size.cols()) && options.alphabet().namesNumber() && looksLikeCells(line) && !mayBeWidth;
    }

    private Line lineBelow() {
        return lines.peek(lines.offsetPast(1, other -> other.is(Line.Kind.BLANK)));
    }

    /** Column numbers stand indented above the rows, or are a ruler as long as they are. */
    private static boolean labelsColumns(Line line, Line below) {
        boolean indented = line.text().startsWith(" ")
                && line.text().indexOf(line.body()) > below.text().indexOf(below.body());
        List<String> labels = line.fields();
        if (labels.size() > 1) {
            return indented && Labels.count(labels);
        }
        boolean tens = line.text().startsWith(" ".repeat(9));
        return (indented && tens)
                || (Labels.isRuler(line.body()) && (indented || (line.width() > 2 && line.isShapedLike(below))));
    }

    private boolean looksLikeCells(Line line) {
        List<String> fields = line.filledFields();
        List<String> values = fields.size() == 1 ? Values.symbolsOf(fields.get(0)) : fields;
        return values.stream()
                .map(value -> value.replaceAll("[\\[\\]()]", ""))
                .allMatch(value -> "01".contains(Values.canonical(value))
                        || options.alphabet().knows(value));
    }

    /** Whether numbers that fit as a size also make a board with the lines below. If both hold, the board is in doubt. */
    private boolean readsAsCells(Line line, Numbers numbers) {
        TextRows rows = rowsShapedLike(line, Math.min(numbers.first(), MOST_ROWS_AHEAD) + Header.MOST_LINES);
        List<TextRow> sample = rows.sample(MOST_ROWS_AHEAD);
        boolean digitsBelow =
                sample.stream().skip(1).anyMatch(row -> row.text().chars().anyMatch(Character::isDigit));
        Line after = lines.peek(lines.offsetPast(0, line::isShapedLike));
        boolean uniform = sample.stream().map(TextRow::text).distinct().count() == 1 && !looksLikeCells(line);
        if (!digitsBelow || uniform || (after.mayBeRow() && !after.isShapedLike(line))) {
            return false;
        } else if (!Advice.succeeds(() -> Grid.read(rows, Size.UNSTATED, options))) {
            // Zeros and ones are still rows, whose rejection then asks what they mean.
            boolean mayBeSize = rows.count() == 2 && lines.peek(1).is(Line.Kind.NUMBERS);
            return !mayBeSize
                    && sample.stream()
                            .allMatch(row ->
                                    row.text().matches("[^2-9]*") && row.text().matches(".*\\d.*"));
        }
        long below = rows.count() - 1;
        boolean onOneLine = below == numbers.first()
                && (numbers.isSingle() || line.couldHold(numbers.values().get(1)));
        boolean onTwoLines =
                below == numbers.first() + 1 && lines.peek(1).body().equals("1");
        if (onOneLine || onTwoLines) {
            String cause = "'" + line.body() + "' may be the board's size, or its first row; say which with --header";
            doubt = new BadBoard(ErrorCode.AMBIGUOUS_HEADER, line.number(), cause);
        }
        return true;
    }

    private TextRows rowsShapedLike(Line first, long most) {
        TextRows rows = new TextRows(options.limits());
        int offset = 0;
        while (rows.count() < most && mayContinue(first, lines.peek(offset))) {
            rows.add(lines.peek(offset).text(), lines.peek(offset).number());
            offset = lines.offsetPast(offset + 1, line -> line.is(Line.Kind.BLANK) && !mayContinue(first, line));
        }
        return rows;
    }

    private boolean mayContinue(Line first, Line line) {
        boolean ofBlankCells = line.is(Line.Kind.BLANK) && options.alphabet().allowsBlank();
        return (line.mayBeRow() || ofBlankCells) && first.isShapedLike(line);
    }
}
