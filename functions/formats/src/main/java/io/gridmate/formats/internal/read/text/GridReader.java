package io.gridmate.formats.internal.read.text;

import io.gridmate.engine.Board;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardBuilder;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the rows of one hunter board from text, and finds where they end. */
final class GridReader {
    private static final int LONGEST_PLAIN_ROW = 1 << 16;

    /** This many rows of a table without an empty field show that its empty fields would be no cells. */
    private static final int ENOUGH_FULL_ROWS = 4;

    private final LineLookahead lines;
    private final TextInput text;
    private final HeaderDetector headers;
    private final TitleDetector titles;
    private final Preamble preamble;
    private final BoardBuilder cells;
    private final RowScanner scanner;
    private RowFormat format = RowFormat.TRIMMED;
    private long expectedRows = Long.MAX_VALUE;
    private Line firstRow = Line.END;
    private int firstEmptyFields;

    /** The bytes between the cells of each row that the fast path may take, if it may take any. */
    private @Nullable String joint;

    private boolean blanksMayBeCells;

    GridReader(
            LineLookahead lines, HeaderDetector headers, TitleDetector titles, Preamble preamble, BoardBuilder cells) {
        this.lines = lines;
        this.text = lines.text();
        this.headers = headers;
        this.titles = titles;
        this.preamble = preamble;
        this.cells = cells;
        this.scanner = new RowScanner(lines, text, cells);
    }

    /** Adds the board's rows to the builder. */
    void read() {
        SizeHeader header = preamble.header();
        Symbols symbols = preamble.symbols();
        if (preamble.isBracketed()) {
            cells.start(symbols.forTable(false));
            new BracketReader(lines, text, cells).read();
            if (header.isPair() && (cells.rows() != header.rows() || cells.cols() != header.cols())) {
                String cause = "the header says " + header.rows() + " by " + header.cols() + ", but the board is "
                        + cells.rows() + " by " + cells.cols();
                throw new BadBoard(ErrorCode.BAD_HEADER, preamble.headerLine(), cause);
            }
            return;
        }
        List<Line> rows = symbols.takesSpace() ? firstRows(header) : List.of(lines.peek(0));
        format = !symbols.takesSpace()
                ? RowFormat.TRIMMED
                : lines.frame().piped() ? RowFormat.SHEET : RowFormat.of(rows, symbols, header, text.line());
        if (symbols.takesAnySymbol() && rows.size() > 1 && !rows.get(0).isPlain()) {
            LeftoverStructure.check(rows, format, symbols, text.line());
        }
        boolean table = format != RowFormat.VERBATIM
                && symbols.statesAnything()
                && rows.stream().anyMatch(Line::isDivided);
        cells.start(
                table
                        ? symbols.forTable(rows.stream()
                                .anyMatch(row -> row.longValues()
                                        || row.width() > row.values().size()))
                        : symbols);
        if (header.isPair()) {
            readCounted(header);
        } else {
            readUncounted();
        }
    }

    /** The board's rows, as far as they can be seen. */
    private List<Line> firstRows(SizeHeader header) {
        List<Line> rows = new ArrayList<>();
        int index = 0;
        for (Line line = lines.peek(0); !endsSample(line, rows, header); line = lines.peek(++index)) {
            if (line.isContent() && !(lines.frame().piped() && TableFrame.isBorder(line.raw()))) {
                rows.add(line);
            }
        }
        return rows.isEmpty() ? List.of(lines.peek(0)) : rows;
    }

    private boolean endsSample(Line line, List<Line> rows, SizeHeader header) {
        boolean beyond = line.is(Line.Kind.END) || (!line.whole() && line.raw().isEmpty());
        if (beyond || rows.isEmpty()) {
            return beyond;
        }
        Line first = rows.get(0);
        boolean complete =
                header.isPair() && rows.size() == (first.mayHaveCells(header.cols()) ? header.rows() : header.cols());
        if (line.isPlain() && !line.numbers().isPresent()) {
            return complete;
        }
        boolean full = rows.size() == ENOUGH_FULL_ROWS
                && rows.stream()
                        .allMatch(row -> row.isDivided()
                                && row.width() == row.fields()
                                && !row.values().contains(""))
                && rows.stream().anyMatch(row -> RowFormat.showsOtherKind(row, preamble.symbols()));
        boolean sizes = line.numbers().isPresent()
                && !(line.isDivided() && line.values().size() == first.values().size());
        boolean parts = line.is(Line.Kind.BLANK) ? !header.isPair() : sizes || line.isWriting();
        return complete
                || full
                || LineClassifier.isLegend(line)
                || line.text().startsWith("```")
                || (parts && (line.raw().isEmpty() || line.fields() != first.fields()));
    }

    /** Warns of, or refuses, a board without a free cell whose blanks were very likely its free cells. */
    void checkBlanks(Board board, long line) {
        if (board.freeCells() == 0 && board.token().isEmpty() && firstEmptyFields > 0) {
            String cause =
                    "no cell is free, but empty cells stand round the traps; if they are free, say so with --free ' '";
            throw new BadBoard(ErrorCode.EMPTY_CELL, line, cause);
        } else if (board.freeCells() == 0
                && blanksMayBeCells
                && !preamble.header().isPair()) {
            preamble.doubts()
                    .add(ErrorCode.AMBIGUOUS_SPACES.at(
                            line, "no cell is free; if the spaces are free cells, say so with --free ' '"));
        }
    }

    private void readCounted(SizeHeader size) {
        expectedRows = size.rows();
        while (takePlainRows() < expectedRows) {
            lines.skipEmpty();
            Line line = nextLine();
            if (isBlank(line, size.cols())) {
                lines.skipBlank();
            } else if (line.is(Line.Kind.END) || startsNextBoard(line, size)) {
                String cause = "the header says " + expectedRows + " rows, but the board has " + cells.rows();
                throw new BadBoard(ErrorCode.TOO_FEW_ROWS, preamble.headerLine(), cause);
            } else if (line.is(Line.Kind.COMMENT) && titles.atNote(cells.cols())) {
                lines.skip(1);
            } else {
                readRow(line);
            }
        }
        refuseSurplusRow();
    }

    private void readUncounted() {
        while (lines.peek(0).is(Line.Kind.BLANK)
                && isBlank(lines.peek(0), lines.peek(0).fields())) {
            lines.skipBlank();
        }
        do {
            readRow(lines.peek(0));
            takePlainRows();
        } while (!endsUncounted(nextLine()));
    }

    /** The next line that is not one of a table's borders, nor a blank line that the row numbers count on past. */
    private Line nextLine() {
        while (lines.frame().piped() && TableFrame.isBorder(lines.peek(0).raw())) {
            lines.skip(1);
        }
        if (lines.frame().label().isPresent() && lines.marginAt(0).isEmpty()) {
            int next = lines.pastBlanks(0);
            lines.skip(
                    lines.marginAt(next).matches("\\W*0*([2-9]|[1-9]\\d+)\\W*")
                                    && lines.peek(next).mayHaveCells(cells.cols())
                                    && !headers.hasSizeAt(next)
                            ? next
                            : 0);
        }
        return lines.peek(0);
    }

    /** The fast path: takes the rows that are one-byte cells, joined as in the first row. Gives the rows so far. */
    private int takePlainRows() {
        ByteWindow bytes = text.bytes();
        int longestRow = joint == null
                ? 0
                : cells.cols() * (joint.length() + cells.runs().longestValue());
        while (joint != null && cells.rows() < expectedRows) {
            bytes.request(longestRow + 2);
            int end = joint.isEmpty()
                    ? cells.runs().addRun(bytes, 0)
                    : cells.runs().addJoined(bytes, joint);
            int lineEnd = cells.rowLength() == cells.cols() ? text.lineEndAt(end) : 0;
            if (lineEnd == 0) {
                cells.dropRow();
                break;
            }
            cells.endRow();
            text.passLine(end + lineEnd);
        }
        return cells.rows();
    }

    private void holdToHeader(SizeHeader size) {
        int length = cells.rowLength();
        if (cells.rows() == 0 && length != size.cols() && length == size.rows() && !size.labelled()) {
            expectedRows = size.cols();
            String cause = "the header gives the width first: the rows below it have " + length + " cells";
            preamble.doubts().add(ErrorCode.WIDTH_FIRST_HEADER.at(preamble.headerLine(), cause));
        } else if (length != size.cols() && expectedRows == size.rows()) {
            throw cells.ragged("the header says " + size.cols());
        }
    }

    private void readRow(Line line) {
        int emptyFields = scanner.scan(format);
        boolean spaced = format == RowFormat.TRIMMED
                && line.isDivided()
                && !line.longValues()
                && Fields.delimiterOf(line.text(), line.separator()) == ' ';
        if (preamble.header().isPair()) {
            holdToHeader(preamble.header());
        }
        if (cells.rows() == 0) {
            firstRow = line;
            firstEmptyFields = emptyFields;
            joint = lines.frame().equals(TableFrame.NONE) && cells.rowLength() <= LONGEST_PLAIN_ROW
                    ? format.jointOf(line)
                    : null;
        } else if (emptyFields != firstEmptyFields) {
            throw cells.emptyCell();
        } else if (spaced && cells.rowLength() != cells.cols()) {
            throw cells.ragged(
                    "the first row has " + cells.cols() + "; if a space is a cell, list it under --free or --trap");
        }
        blanksMayBeCells |= spaced
                || (format == RowFormat.TRIMMED
                        && line.separator() == Line.NO_SEPARATOR
                        && line.indent() != firstRow.indent());
        cells.endRow();
        text.takeLineEnd();
    }

    private boolean isBlank(Line line, long width) {
        boolean row = format != RowFormat.TRIMMED
                && (!line.whole()
                        || (!line.raw().isEmpty()
                                && (!lines.marginAt(0).isEmpty()
                                        || line.fields() == width
                                        || line.fields() == cells.cols())));
        return line.is(Line.Kind.BLANK) && !row;
    }

    private boolean startsNextBoard(Line line, SizeHeader size) {
        if (!line.numbers().isPresent()) {
            boolean mayBeFirst = cells.rows() == 0 && size.fits(line) && !line.isWriting();
            return !mayBeFirst && titles.atNote(cells.cols()) && titles.leadsToHeader();
        }
        boolean asWide = cells.rows() == 0 ? size.fits(line) : line.mayHaveCells(cells.cols());
        if (asWide && (line.is(Line.Kind.ROW) || preamble.symbols().takesAnySymbol())) {
            return false;
        }
        if (headers.atEndMark()) {
            return !asWide || cells.rows() > 0;
        }
        return headers.hasSizeAt(0) && (!asWide || rowFollowsHeader());
    }

    private boolean rowFollowsHeader() {
        return lines.firstFilled(headers.at(0).span()).is(Line.Kind.ROW);
    }

    private boolean endsUncounted(Line line) {
        if (line.is(Line.Kind.END) || isBlank(line, cells.cols())) {
            return true;
        } else if (line.numbers().isPresent()) {
            boolean row = line.mayHaveCells(cells.cols())
                    && (line.is(Line.Kind.ROW) || preamble.symbols().takesAnySymbol());
            boolean numbered = preamble.header().span() > 0 && headers.at(0).span() > 0;
            return !row && (numbered || headers.atEndMark() || (headers.hasSizeAt(0) && rowFollowsHeader()));
        } else if (!titles.atNote(cells.cols())) {
            return false;
        } else if (line.is(Line.Kind.RULE) || !lines.peek(1).is(Line.Kind.ROW)) {
            return true;
        } else if (preamble.hasNotes()) {
            if (line.is(Line.Kind.COMMENT) && lines.peek(1).mayHaveCells(cells.cols())) {
                String cause = "the comment was taken to part two boards; if they are one, remove it";
                preamble.doubts().add(ErrorCode.AMBIGUOUS_TITLE.at(text.line(), cause));
            }
            return true;
        }
        String cause =
                "text stands between rows, so this may be one board or two; remove it, or put a blank line above it";
        throw new BadBoard(ErrorCode.AMBIGUOUS_TITLE, text.line(), cause);
    }

    /** After the header's last row comes another board, a note or the end. Anything else is a row too many. */
    private void refuseSurplusRow() {
        nextLine();
        lines.setFrame(TableFrame.NONE);
        boolean parted = lines.skipEmpty();
        while (lines.peek(0).is(Line.Kind.BLANK)) {
            lines.skipBlank();
            lines.skipEmpty();
            parted = true;
        }
        Line line = lines.peek(0);
        boolean words = line.isWriting()
                || (line.is(Line.Kind.WORD) && !preamble.symbols().takesAnySymbol());
        boolean fine = line.is(Line.Kind.END)
                || (headers.at(0).span() > 0
                        && !(line.mayHaveCells(cells.cols())
                                && lines.firstFilled(1).is(Line.Kind.END)))
                || headers.atEndMark()
                || (parted && (line.is(Line.Kind.COINS) || !line.mayHaveCells(cells.cols())))
                || (parted && words && titles.atNote(TitleDetector.NO_ROW_ABOVE))
                || titles.atNote(cells.cols())
                || (words && titles.leadsToHeader());
        if (!fine) {
            String cause = "the board has more rows than the " + expectedRows + " that the header says";
            throw new BadBoard(ErrorCode.TOO_MANY_ROWS, text.line(), cause);
        }
    }
}
