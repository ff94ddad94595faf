package io.gridmate.formats.internal.read.text;

import io.gridmate.engine.Board;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.cells.BoardBuilder;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.util.List;
import java.util.Optional;

/** Reads the rows of one hunter board from text, and finds where they end. */
final class GridReader {
    private final Roles roles;
    private final LineLookahead lines;
    private final Preamble preamble;
    private final Sizes header;
    private final BoardBuilder cells;
    private final ReadOptions options;
    private final RowScanner scanner;
    private RowFormat format = RowFormat.TRIMMED;
    /** Whether spaces may be cells, but the first rows had none to tell by. */
    private boolean spacesUnseen;

    private long expectedRows;

    GridReader(Roles roles, Preamble preamble, BoardBuilder cells, ReadOptions options) {
        this.roles = roles;
        this.lines = roles.lines();
        this.preamble = preamble;
        this.header = preamble.header;
        this.cells = cells;
        this.options = options;
        this.scanner = new RowScanner(lines, cells);
        this.expectedRows = header.isPair() ? header.rows() : Long.MAX_VALUE;
    }

    /** Leaves the text at the next board, even if this one is bad. */
    Board read() {
        long firstLine = lines.text.line();
        try {
            checkHeader();
            if (preamble.bracketed) {
                cells.start(preamble.symbols.forTable(false));
                new BracketReader(lines, cells).read(header, preamble.headerLine);
            } else {
                chooseFormat();
                readRows();
            }
            lines.setFrame(TableFrame.NONE);
        } catch (BadBoard bad) {
            lines.setFrame(TableFrame.NONE);
            skipRest(firstLine);
            throw bad;
        }
        Board board = cells.toBoard(options.rules(), Optional.empty());
        if (board.freeCells() == 0 && board.token().isEmpty()) {
            scanner.checkBlanks(preamble, firstLine);
        }
        return board;
    }

    private void checkHeader() {
        if (header.is(Sizes.Form.AMBIGUOUS)) {
            String cause =
                    "these numbers may be the board's size or its first cells; say which with --header yes or --header no";
            throw new BadBoard(ErrorCode.AMBIGUOUS_HEADER, preamble.headerLine, cause);
        } else if (header.isPair() && !header.hasCells()) {
            throw new BadBoard(ErrorCode.BAD_HEADER, preamble.headerLine, "the header gives the board no cells");
        } else if (header.isPair()) {
            options.limits().checkGrid(header.rows(), header.cols(), preamble.headerLine);
        } else if (options.header() == ReadOptions.Header.YES && header.span() == 0) {
            String cause = "--header says yes, but no size such as '3 5' stands above this row";
            throw new BadBoard(ErrorCode.BAD_HEADER, lines.text.line(), cause);
        }
    }

    private void chooseFormat() {
        Symbols symbols = preamble.symbols;
        List<Line> rows = symbols.takesSpace() ? RowFormat.sample(roles, header) : List.of(lines.peek(0));
        if (symbols.takesSpace()) {
            format = lines.frame().piped() ? RowFormat.SHEET : RowFormat.of(rows, symbols, header, lines.text.line());
            LeftoverStructure.check(rows, format, symbols, lines.text.line());
            spacesUnseen = format == RowFormat.TRIMMED
                    && rows.stream().allMatch(row -> row.width() == row.fields() && !row.isDivided());
        }
        if (format == RowFormat.VERBATIM) {
            symbols = symbols.forSpacedRows();
        } else if (symbols.statesAnything() && rows.stream().anyMatch(Line::isDivided)) {
            symbols = symbols.forTable(rows.stream().anyMatch(Line::longValues));
        }
        cells.start(symbols);
    }

    private void readRows() {
        while (scanner.takePlainRows(expectedRows) < expectedRows) {
            Line line = lines.peek(0);
            if (spacesUnseen
                    && line.raw().contains(" ")
                    && line.isContent()
                    && line.raw().length() == cells.cols()) {
                format = RowFormat.VERBATIM;
            }
            Roles.Role role = roles.at(0, header, cells.cols());
            if (role == Roles.Role.BLANK ? isRowOfBlanks(line) : isRow(role, line)) {
                readRow();
            } else if (role == Roles.Role.BLANK && (header.isPair() || cells.rows() == 0 || labelsGoOn())) {
                lines.skipBlank();
            } else if (role == Roles.Role.BORDER
                    || (header.isPair() && role == Roles.Role.NOTE && !roles.leadsToHeader(0))) {
                lines.skip(1);
            } else if (header.isPair()) {
                String cause = "the header says " + expectedRows + " rows, but the board has " + cells.rows();
                throw new BadBoard(ErrorCode.TOO_FEW_ROWS, preamble.headerLine, cause);
            } else if (cells.rows() == 0) {
                throw new BadBoard(ErrorCode.EMPTY, lines.text.line(), "the table ends here, before any row of cells");
            } else {
                checkNoteAfterRows(role, line);
                return;
            }
        }
        refuseSurplusRow();
    }

    /** Whatever ends the preamble is a row. So is a note among counted rows, unless it is a comment or the next title. */
    private boolean isRow(Roles.Role role, Line line) {
        if (!header.isPair()) {
            return role == Roles.Role.ROW || (cells.rows() == 0 && role != Roles.Role.BORDER && role != Roles.Role.END);
        } else if (role != Roles.Role.NOTE) {
            return role == Roles.Role.ROW;
        }
        return (cells.rows() == 0 && header.fits(line) && !line.isWriting())
                || !(line.is(Line.Kind.COMMENT) || roles.leadsToHeader(0));
    }

    private boolean isRowOfBlanks(Line line) {
        long width = cells.rows() > 0 ? cells.cols() : header.isPair() ? header.cols() : line.fields();
        return format != RowFormat.TRIMMED
                && (!line.whole() || !line.margin().isEmpty() || (!line.raw().isEmpty() && line.fields() == width));
    }

    /** Whether the rows' numbers count on past the blank lines ahead. */
    private boolean labelsGoOn() {
        Line next = lines.frame().label().isEmpty() ? Line.END : lines.firstFilled(0);
        return next.margin().matches("\\D*0*([2-9]|[1-9]\\d+)\\W*") && next.mayHaveCells(cells.cols());
    }

    private void readRow() {
        scanner.scan(format);
        int length = cells.rowLength();
        if (header.isPair() && length != header.cols() && expectedRows == header.rows()) {
            if (cells.rows() > 0 || length != header.rows() || header.is(Sizes.Form.LABELLED)) {
                throw cells.ragged("the header says " + header.cols());
            }
            expectedRows = header.cols();
            String cause = "the header gives the width first: the rows below it have " + length + " cells";
            preamble.doubts.add(ErrorCode.WIDTH_FIRST_HEADER.at(preamble.headerLine, cause));
        }
        scanner.endRow(format);
    }

    /** Without a header, a note directly above further rows may part two boards or stand within one. */
    private void checkNoteAfterRows(Roles.Role role, Line line) {
        if (role != Roles.Role.NOTE || line.is(Line.Kind.RULE) || !lines.peek(1).is(Line.Kind.ROW)) {
            return;
        } else if (!preamble.hasNotes()) {
            String cause =
                    "text stands between rows, so this may be one board or two; remove it, or put a blank line above it";
            throw new BadBoard(ErrorCode.AMBIGUOUS_TITLE, lines.text.line(), cause);
        } else if (line.is(Line.Kind.COMMENT) && lines.peek(1).mayHaveCells(cells.cols())) {
            preamble.doubt(
                    ErrorCode.AMBIGUOUS_TITLE, "the comment was taken to part two boards; if they are one, remove it");
        }
    }

    /** After the header's last row comes another board, a note or the end. Anything else is a row too many. */
    private void refuseSurplusRow() {
        lines.skip(lines.peek(0).is(Line.Kind.BORDER) ? 1 : 0);
        lines.setFrame(TableFrame.NONE);
        boolean parted = lines.peek(0).is(Line.Kind.BLANK);
        while (lines.peek(0).is(Line.Kind.BLANK)) {
            lines.skipBlank();
        }
        Line line = lines.peek(0);
        boolean asWide = line.mayHaveCells(cells.cols());
        boolean words = line.isWriting() || (line.is(Line.Kind.WORD) && !lines.symbols.takesAnySymbol());
        Sizes next = roles.headers().at(0);
        boolean likeRow = asWide
                && (!next.fits(lines.peek(lines.pastWriting(next.span())))
                        || (line.is(Line.Kind.ROW) && !next.is(Sizes.Form.PAIR)));
        boolean zeroCells = asWide && !parted && lines.symbols.statesAnyOf("01");
        boolean fine = line.is(Line.Kind.END)
                || (next.span() > 0 && !likeRow)
                || (roles.headers().isEndMark(0)
                        && !(zeroCells && !lines.firstFilled(1).is(Line.Kind.END)))
                || (parted && (line.is(Line.Kind.COINS) || !asWide))
                || roles.isNote(0, parted && words ? Roles.NO_ROW_ABOVE : cells.cols())
                || (words && roles.leadsToHeader(0));
        if (!fine) {
            String cause = "the board has more rows than the " + expectedRows + " that the header says";
            throw new BadBoard(ErrorCode.TOO_MANY_ROWS, lines.text.line(), cause);
        }
    }

    /** Passes the rest of a bad board, and at least one line of it. */
    private void skipRest(long firstLine) {
        ByteWindow bytes = lines.text.bytes();
        lines.skip(!lines.text.atLineStart() || (header.span() == 0 && lines.text.line() == firstLine) ? 1 : 0);
        // A board past a limit may have millions of rows, which are not worth a close look.
        while (bytes.has(0, ".") || bytes.has(0, "##") || bytes.has(0, "#.") || !atNextBoard(firstLine)) {
            lines.skip(1);
        }
    }

    private boolean atNextBoard(long firstLine) {
        Line line = lines.peek(0);
        return switch (roles.at(0, header, Roles.NO_ROW_ABOVE)) {
            case END -> true;
            case HEADER -> line.sizes().hasCells();
            case NOTE -> preamble.hasNotes() || roles.leadsToHeader(0);
            case BLANK ->
                header.isPair()
                        ? lines.peek(1).is(Line.Kind.ROW)
                                && lines.peek(2).is(Line.Kind.ROW)
                                && !header.fits(lines.peek(1))
                                && lines.text.line() > firstLine
                        : !lines.symbols.takesSpace() || line.raw().isEmpty();
            case ROW, BORDER ->
                line.hasSizes() && roles.headers().hasSizeAt(0) && line.sizes().fits(lines.firstFilled(1));
        };
    }
}
