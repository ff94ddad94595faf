package io.gridmate.formats.internal.read.text;

import io.gridmate.engine.Board;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardBuilder;
import io.gridmate.formats.internal.read.cells.Rules;
import io.gridmate.formats.internal.read.text.RowScanner.RowFormat;
import java.util.Optional;

/** Reads the rows of one hunter board from text, and finds where they end. */
final class GridReader {
    private static final int LONGEST_PLAIN_ROW = 1 << 16;

    private final LineLookahead lines;
    private final TextInput text;
    private final HeaderDetector headers;
    private final TitleDetector titles;
    private final Preamble preamble;
    private final BoardBuilder cells;
    private final RowScanner scanner;
    private RowFormat layout = RowFormat.TRIMMED;
    private long expectedRows = Long.MAX_VALUE;
    private RowScanner.Spacing firstSpacing = RowScanner.Spacing.NONE;
    private boolean blanksMayBeCells;

    GridReader(
            LineLookahead lines, HeaderDetector headers, TitleDetector titles, Preamble preamble, BoardBuilder cells) {
        this.lines = lines;
        this.text = lines.text();
        this.headers = headers;
        this.titles = titles;
        this.preamble = preamble;
        this.cells = cells;
        this.scanner = new RowScanner(text, cells);
    }

    Board read(Rules rules) {
        long firstLine = text.line();
        cells.start(preamble.symbols());
        layout = RowFormatDetector.of(lines, preamble.symbols(), preamble.header());
        if (preamble.header().isPair()) {
            readCounted(preamble.header());
            return cells.toBoard(rules, Optional.empty());
        }
        readUncounted();
        Board board = cells.toBoard(rules, Optional.empty());
        if (blanksMayBeCells && board.freeCells() == 0) {
            String cause = "no cell is free; if the spaces are free cells, say so with --free ' '";
            preamble.doubts().add(ErrorCode.AMBIGUOUS_SPACES.at(firstLine, cause));
        }
        return board;
    }

    private void readCounted(SizeHeader size) {
        expectedRows = size.rows();
        while (takePlainRows() < expectedRows) {
            lines.skipEmpty();
            Line line = lines.peek(0);
            if (isBlank(line, size.cols())) {
                lines.skipBlank();
            } else if (line.is(Line.Kind.END) || startsNextBoard(line, size)) {
                String cause = "the header says " + expectedRows + " rows, but the board has " + cells.rows();
                throw new BadBoard(ErrorCode.TOO_FEW_ROWS, preamble.headerLine(), cause);
            } else if (line.is(Line.Kind.COMMENT) && titles.atNote(cells.cols())) {
                lines.skip(1);
            } else {
                RowScanner.Spacing spacing = scanner.scan(layout, line.separator());
                holdToHeader(size);
                endRow(spacing);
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
            endRow(scanner.scan(layout, lines.peek(0).separator()));
            takePlainRows();
        } while (!endsUncounted(lines.peek(0)));
    }

    /** The clean path: takes the rows that are nothing but one-byte cells and a line end. Gives the rows so far. */
    private int takePlainRows() {
        ByteWindow bytes = text.bytes();
        int cols = cells.cols();
        boolean plain = firstSpacing.indent() + firstSpacing.emptyFields() == 0 && layout != RowFormat.SHEET;
        while (plain && cols > 0 && cols <= LONGEST_PLAIN_ROW && cells.rows() < expectedRows) {
            bytes.request(cols + 2);
            int lineEnd = cells.addRun(bytes, 0) == cols ? text.lineEndAt(cols) : 0;
            if (lineEnd == 0) {
                cells.dropRow();
                break;
            }
            cells.endRow();
            text.passLine(cols + lineEnd);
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

    private void endRow(RowScanner.Spacing spacing) {
        if (cells.rows() == 0) {
            firstSpacing = spacing;
        } else if (spacing.emptyFields() != firstSpacing.emptyFields()) {
            throw scanner.emptyCell();
        } else if (spacing.joint() == RowScanner.Joint.SPACE && cells.rowLength() != cells.cols()) {
            throw cells.ragged(
                    "the first row has " + cells.cols() + "; if a space is a cell, list it under --free or --trap");
        }
        blanksMayBeCells |= spacing.joint() == RowScanner.Joint.SPACE || spacing.indent() != firstSpacing.indent();
        cells.endRow();
        text.takeLineEnd();
    }

    private boolean isBlank(Line line, long width) {
        boolean row = layout != RowFormat.TRIMMED
                && (!line.whole()
                        || (!line.raw().isEmpty() && (line.fields() == width || line.fields() == cells.cols())));
        return line.is(Line.Kind.BLANK) && !row;
    }

    private boolean startsNextBoard(Line line, SizeHeader size) {
        if (!line.numbers().isPresent()) {
            boolean firstRow = cells.rows() == 0 && size.fits(line) && !line.isWriting();
            return !firstRow && titles.atNote(cells.cols()) && titles.leadsToHeader();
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
