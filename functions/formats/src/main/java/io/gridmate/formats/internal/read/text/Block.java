package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Option;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.TextRows;
import io.gridmate.formats.internal.read.layout.Size;
import java.util.ArrayList;
import java.util.List;

/** Gathers the rows of one board. They run to a note or the end, and under a full size also over blank lines and comments. */
final class Block {
    /** So many rows show whether a board has a floor other than blanks. */
    private static final int TELLING_ROWS = 16;

    private final Lines lines;
    private final NumberLines numberLines;
    private final ReadOptions options;
    private final Header header;
    private final Size size;
    private final boolean isMap;
    private final TextRows rows;
    private final List<Line> firstRows = new ArrayList<>();

    /** The latest row that is known as a line. Plain rows after it are just as long. */
    private Line last;

    private boolean startsWithNote;

    /** Takes the rows from the lines, which stand at the first. */
    Block(Lines lines, Preamble preamble, ReadOptions options) {
        this.lines = lines;
        this.numberLines = new NumberLines(lines, options);
        this.options = options;
        this.header = preamble.header();
        this.size = header.size();
        this.isMap = preamble.isMap();
        this.rows = new TextRows(options.limits());
        this.last = lines.take();
        preamble.doubt().ifPresent(rows::fail);
        preamble.touchingNote().filter(note -> !isMap).ifPresent(this::weighNoteAbove);
        add(last);
        do {
            lines.passPlainLinesTo(rows);
        } while (takeRow() || passGap());
    }

    TextRows rows() {
        return rows;
    }

    Line last() {
        return last;
    }

    /** Whether the note above the rows belongs to them, and so is no title. */
    boolean startsWithNote() {
        return startsWithNote;
    }

    private void weighNoteAbove(Line note) {
        boolean labelsColumns = RowLikeness.mayLabelColumns(note, last);
        startsWithNote = labelsColumns || isInDoubt(note);
        if (startsWithNote) {
            rows.add(note.text(), note.number());
        }
    }

    /** A note that could be a row joins the board, so that the rows on both sides of it are rejected together. */
    private boolean isInDoubt(Line note) {
        boolean inDoubt = !size.hasWidth() && RowLikeness.mayBeRow(note, last, options.alphabet());
        if (inDoubt) {
            String cause =
                    "the line may be a title or a comment, or a row; if it is no row, set it off with a blank line";
            rows.fail(new BadBoard(ErrorCode.AMBIGUOUS_TITLE, note.number(), cause));
        }
        return inDoubt;
    }

    private boolean takeRow() {
        Line line = lines.peek(0);
        boolean lacksRows = size.hasWidth() && rows.count() < size.rows();
        boolean isRow = switch (line.kind()) {
            case ROW -> true;
            case NUMBERS -> followsLabels() || !numberLines.endsBlock(0, last, header, rows.count());
            case RULE, BLANK -> (lacksRows || !size.hasWidth()) && isFillerRow(line);
            case ASIDE, COMMENT, TITLE -> lacksRows ? isMap || RowLikeness.fillsRow(line, last) : isInDoubt(line);
            case LISTS -> lacksRows || line.isShapedLike(last);
            case END -> false;
        };
        if (isRow) {
            add(lines.take());
        }
        return isRow;
    }

    private boolean followsLabels() {
        return rows.count() <= 2 && last.hasDigit() && LineKinds.countsColumns(last);
    }

    /** A row of maze art that is open from side to side has no wall to show it. */
    private boolean isFillerRow(Line line) {
        return options.wantsWallArt()
                ? rows.count() % 2 == 1 && line.text().length() >= last.body().length()
                : RowLikeness.isFillerRow(line, last, firstRows, options.alphabet());
    }

    private void add(Line line) {
        if (line.isCut()) {
            rows.fail(options.limits().rowTooLong(line.number()));
        }
        rows.add(line.text(), line.number());
        last = line.mayBeRow() ? line : last;
        if (firstRows.size() < TELLING_ROWS) {
            firstRows.add(last);
        }
    }

    /** Passes the blank lines and comments before a further row, if a size or an option says that they part nothing. */
    private boolean passGap() {
        boolean ignored = options.says(Option.BLANK_LINES, "ignore");
        if (!size.hasWidth() && !ignored) {
            return false;
        }
        int gap = lines.offsetPast(0, line -> line.is(Line.Kind.BLANK) || line.is(Line.Kind.COMMENT));
        Line next = lines.peek(gap);
        boolean isRow =
                next.is(Line.Kind.ROW) || (next.mayBeRow() && !numberLines.endsBlock(gap, last, header, rows.count()));
        boolean goesOn = gap > 0 && isRow && (rows.count() < size.rows() || next.isShapedLike(last));
        for (int line = 0; goesOn && line < gap; line++) {
            lines.take();
        }
        return goesOn;
    }
}
