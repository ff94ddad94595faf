package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Option;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.TextRows;
import io.gridmate.formats.internal.read.layout.Fields;
import io.gridmate.formats.internal.read.layout.Grid;
import org.jspecify.annotations.Nullable;

/** Gathers the rows of one board. With a size, that many rows follow. Without one, they run to a note or the end. */
final class Block {
    private final Lines lines;
    private final ReadOptions options;
    private final Header header;
    private final boolean isMap;
    private final Line first;
    private final TextRows rows;
    private final boolean sized;

    /** The lines that label the columns, which a header does not count. */
    private final int labelLines;

    /** The latest row that is known as a line. Plain rows after it are just as long. */
    private Line last;

    private boolean hasLabelsFromNote;
    private @Nullable Boolean blanksAreCells;

    /** Takes the rows from the lines, which stand at the first. */
    Block(Lines lines, Preamble preamble, ReadOptions options) {
        this.lines = lines;
        this.options = options;
        this.header = preamble.header();
        this.isMap = preamble.isMap();
        this.sized = header.fullSize().hasWidth();
        this.rows = new TextRows(options.limits());
        this.first = lines.take();
        this.last = first;
        preamble.doubt().ifPresent(rows::fail);
        preamble.touchingNote().filter(note -> !isMap).ifPresent(this::weighNoteAbove);
        this.labelLines = hasLabelsFromNote || RowLikeness.countsColumns(first) ? 1 : 0;
        add(first);
        gather();
    }

    TextRows rows() {
        return rows;
    }

    Line first() {
        return first;
    }

    Line last() {
        return last;
    }

    /** Whether the note above the rows proved to be the labels of their columns, and so is no title. */
    boolean hasLabelsFromNote() {
        return hasLabelsFromNote;
    }

    static boolean isAsLong(Line filler, Line row) {
        return filler.separator() == Fields.SPACES
                ? filler.text().length() == row.text().length()
                : filler.isShapedLike(row);
    }

    private void weighNoteAbove(Line note) {
        hasLabelsFromNote = RowLikeness.mayLabelColumns(note, first);
        if (hasLabelsFromNote) {
            add(note);
        } else if (!sized && RowLikeness.mayBeRow(note, first, options.alphabet())) {
            addDoubtful(note);
        }
    }

    private void gather() {
        while (true) {
            lines.passPlainLinesTo(rows);
            Line next = lines.peek(0);
            if (continuesWith(next)) {
                add(lines.take());
            } else if (!sized && RowLikeness.mayBeRow(next, last, options.alphabet())) {
                addDoubtful(lines.take());
            } else if (!passGap()) {
                return;
            }
        }
    }

    private void add(Line line) {
        if (line.isCut()) {
            rows.fail(options.limits().rowTooLong(line.number()));
        }
        rows.add(line.text(), line.number());
        last = line.is(Line.Kind.ROW) || line.is(Line.Kind.NUMBERS) ? line : last;
    }

    /** The line joins the board, so that the rows on both sides of it are rejected together. */
    private void addDoubtful(Line note) {
        String cause = "the line may be a title or a comment, or a row; if it is no row, set it off with a blank line";
        rows.fail(new BadBoard(ErrorCode.AMBIGUOUS_TITLE, note.number(), cause));
        add(note);
    }

    private boolean lacksRows() {
        return sized && !header.isMetBy(first, rowCount());
    }

    private boolean continuesWith(Line line) {
        return switch (line.kind()) {
            case ROW -> true;
            case NUMBERS -> !startsNextBoard(line, 0);
            case RULE -> isAsLong(line, last) && (!sized || lacksRows());
            case BLANK -> !line.text().isEmpty() && isBlankRow(line);
            case ASIDE, COMMENT, TITLE -> lacksRows() && (isMap || RowLikeness.fillsRow(line, last));
            case LISTS -> lacksRows() || line.isShapedLike(last);
            case END -> false;
        };
    }

    private boolean isBlankRow(Line line) {
        if (options.wantsWallArt()) {
            return rows.count() % 2 == 1 && line.text().length() >= first.width();
        } else if (!options.alphabet().allowsBlank() || (sized ? !lacksRows() : !isAsLong(line, last))) {
            return false;
        }
        blanksAreCells =
                blanksAreCells == null ? Grid.mayHaveBlankCells(rows, line.separator(), options) : blanksAreCells;
        return blanksAreCells;
    }

    /** Passes the blank lines and comments before a further row, if the header or an option says that one is due. */
    private boolean passGap() {
        boolean ignoresBlanks = options.says(Option.BLANK_LINES, "ignore");
        if (!sized && !ignoresBlanks) {
            return false;
        }
        int gap = lines.offsetPast(
                0, line -> line.is(Line.Kind.BLANK) || ((ignoresBlanks || lacksRows()) && line.is(Line.Kind.COMMENT)));
        Line next = lines.peek(gap);
        boolean isRow = next.is(Line.Kind.ROW) || (next.is(Line.Kind.NUMBERS) && !startsNextBoard(next, gap));
        boolean surplus = next.isShapedLike(last) && !options.says(Option.BLANK_LINES, "split");
        boolean due = gap > 0 && isRow && (ignoresBlanks || lacksRows() || surplus);
        lines.skip(due ? gap : 0);
        return due;
    }

    /** Whether a line of numbers belongs to what comes next. If in doubt it is a row, which rejects the board. */
    private boolean startsNextBoard(Line line, int offset) {
        Numbers numbers = Numbers.of(line);
        boolean complete = header.isMetBy(first, rowCount());
        boolean alike = line.isShapedLike(last) && last.hasDigit();
        if (numbers.isSingle() && LineKinds.isStatedNumber(first.body(), options.alphabet())) {
            return false;
        } else if (!numbers.isBare() || (complete && !alike)) {
            return true;
        }
        Line below = lines.peek(lines.offsetPast(offset + 1, Line::isNote));
        boolean heads = !numbers.isSingle() && below.mayBeRow() && numbers.couldHead(below);
        boolean ends = numbers.isEndMark() && below.is(Line.Kind.END) && !(lacksRows() && last.hasDigit());
        if (line.isShapedLike(last)) {
            return complete && (heads || ends);
        }
        boolean amongDigits = last.hasDigit();
        return header.isFollowedBy(numbers) || ((heads || ends) && (sized || !amongDigits));
    }

    private long rowCount() {
        return rows.count() - labelLines;
    }
}
