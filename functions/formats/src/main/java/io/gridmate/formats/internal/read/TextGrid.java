package io.gridmate.formats.internal.read;

import io.gridmate.engine.Board;
import io.gridmate.formats.ErrorCode;

/** Reads the rows of one hunter board from text, and finds where they end. */
final class TextGrid {
    private static final int LONGEST_PLAIN_ROW = 1 << 16;

    private final Lines lines;
    private final Text text;
    private final Headings headings;
    private final Notes notes;
    private final Opening opening;
    private final Cells cells;
    private final RowScanner scanner;
    private Layout layout = Layout.TRIMMED;
    private long expectedRows = Long.MAX_VALUE;
    private RowScanner.Spacing firstSpacing = RowScanner.Spacing.NONE;
    private boolean blanksMayBeCells;

    TextGrid(Lines lines, Headings headings, Notes notes, Opening opening, Cells cells) {
        this.lines = lines;
        this.text = lines.text();
        this.headings = headings;
        this.notes = notes;
        this.opening = opening;
        this.cells = cells;
        this.scanner = new RowScanner(text, cells);
    }

    Board read() {
        long firstLine = text.line();
        cells.start(opening.symbols());
        layout = LayoutChoice.of(lines, opening.symbols(), opening.heading());
        if (opening.heading() instanceof Heading.Size size) {
            readCounted(size);
            return cells.toBoard();
        }
        readUncounted();
        Board board = cells.toBoard();
        if (blanksMayBeCells && board.freeCells() == 0) {
            String cause = "no cell is free; if the spaces are free cells, say so with --free ' '";
            opening.doubts().add(ErrorCode.AMBIGUOUS_SPACES.at(firstLine, cause));
        }
        return board;
    }

    private void readCounted(Heading.Size size) {
        expectedRows = size.rows();
        while (takePlainRows() < expectedRows) {
            lines.skipEmpty();
            Line line = lines.peek(0);
            if (isBlank(line, size.cols())) {
                lines.skipBlank();
            } else if (line.is(Line.Kind.END) || startsNextBoard(line, size)) {
                String cause = "the header says " + expectedRows + " rows, but the board has " + cells.rows();
                throw new BadBoard(ErrorCode.TOO_FEW_ROWS, opening.headingLine(), cause);
            } else if (line.is(Line.Kind.COMMENT) && notes.atNote(cells.cols())) {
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
        Bytes bytes = text.bytes();
        int cols = cells.cols();
        boolean plain = firstSpacing.indent() + firstSpacing.emptyFields() == 0 && layout != Layout.SHEET;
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

    private void holdToHeader(Heading.Size size) {
        int length = cells.rowLength();
        if (cells.rows() == 0 && length != size.cols() && length == size.rows() && !size.labelled()) {
            expectedRows = size.cols();
            String cause = "the header gives the width first: the rows below it have " + length + " cells";
            opening.doubts().add(ErrorCode.WIDTH_FIRST_HEADER.at(opening.headingLine(), cause));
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
        boolean row = layout != Layout.TRIMMED
                && (!line.whole()
                        || (!line.raw().isEmpty() && (line.fields() == width || line.fields() == cells.cols())));
        return line.is(Line.Kind.BLANK) && !row;
    }

    private boolean startsNextBoard(Line line, Heading.Size size) {
        if (!line.numbers().isPresent()) {
            boolean firstRow = cells.rows() == 0 && size.fits(line) && !line.isWriting();
            return !firstRow && notes.atNote(cells.cols()) && notes.leadsToHeader();
        }
        boolean asWide = cells.rows() == 0 ? size.fits(line) : line.mayHaveCells(cells.cols());
        if (asWide && (line.is(Line.Kind.ROW) || opening.symbols().takesAnySymbol())) {
            return false;
        }
        if (headings.atEndMark()) {
            return !asWide || cells.rows() > 0;
        }
        return headings.hasSizeAt(0) && (!asWide || rowFollowsHeader());
    }

    private boolean rowFollowsHeader() {
        return lines.peek(lines.pastBlanks(headings.at(0).span())).is(Line.Kind.ROW);
    }

    private boolean endsUncounted(Line line) {
        if (line.is(Line.Kind.END) || isBlank(line, cells.cols())) {
            return true;
        } else if (line.numbers().isPresent()) {
            boolean row = line.mayHaveCells(cells.cols())
                    && (line.is(Line.Kind.ROW) || opening.symbols().takesAnySymbol());
            boolean numbered = opening.heading().span() > 0 && headings.at(0).span() > 0;
            return !row && (numbered || headings.atEndMark() || (headings.hasSizeAt(0) && rowFollowsHeader()));
        } else if (!notes.atNote(cells.cols())) {
            return false;
        } else if (line.is(Line.Kind.RULE) || !lines.peek(1).is(Line.Kind.ROW)) {
            return true;
        } else if (opening.hasNotes()) {
            if (line.is(Line.Kind.COMMENT) && lines.peek(1).mayHaveCells(cells.cols())) {
                String cause = "the comment was taken to part two boards; if they are one, remove it";
                opening.doubts().add(ErrorCode.AMBIGUOUS_TITLE.at(text.line(), cause));
            }
            return true;
        }
        throw new BadBoard(
                ErrorCode.AMBIGUOUS_TITLE,
                text.line(),
                "text stands between rows, so this may be one board or two; remove it, or put a blank line above it");
    }

    private boolean isWords(Line line) {
        return line.isWriting()
                || (line.is(Line.Kind.WORD) && !opening.symbols().takesAnySymbol());
    }

    private boolean isLast() {
        return lines.peek(lines.pastBlanks(1)).is(Line.Kind.END);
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
        boolean fine = line.is(Line.Kind.END)
                || (headings.at(0).span() > 0 && !(line.mayHaveCells(cells.cols()) && isLast()))
                || headings.atEndMark()
                || (parted && (line.is(Line.Kind.COINS) || !line.mayHaveCells(cells.cols())))
                || (parted && isWords(line) && notes.atNote(Notes.NO_ROW_ABOVE))
                || notes.atNote(cells.cols())
                || (isWords(line) && notes.leadsToHeader());
        if (!fine) {
            String cause = "the board has more rows than the " + expectedRows + " that the header says";
            throw new BadBoard(ErrorCode.TOO_MANY_ROWS, text.line(), cause);
        }
    }
}
