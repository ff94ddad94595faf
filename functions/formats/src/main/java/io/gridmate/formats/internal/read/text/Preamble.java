package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Problem;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** All that stands above a board's first row: its title, comments and numbers. */
final class Preamble {
    private final LineLookahead lines;
    private final HeaderDetector headers;
    private final TitleDetector titles;
    private final BoardCount count;
    private final List<Problem> doubts = new ArrayList<>();
    private Optional<String> title = Optional.empty();
    private SizeHeader header = SizeHeader.NONE;
    private long headerLine;
    private Symbols symbols;
    private Line lastNote = Line.END;
    private boolean bracketed;
    private boolean nested;

    Preamble(LineLookahead lines, HeaderDetector headers, TitleDetector titles, BoardCount count) {
        this.lines = lines;
        this.headers = headers;
        this.titles = titles;
        this.count = count;
        this.symbols = lines.symbols();
    }

    Origin origin() {
        return BoardSink.origin(title, Optional.empty());
    }

    SizeHeader header() {
        return header;
    }

    long headerLine() {
        return headerLine;
    }

    Symbols symbols() {
        return symbols;
    }

    /** The board's warnings so far, to add to. */
    List<Problem> doubts() {
        return doubts;
    }

    boolean isBracketed() {
        return bracketed;
    }

    /** Whether a header or outer brackets say where the board ends, so that no blank line can have cut it. */
    boolean fixesEnd() {
        return header.isPair() || nested;
    }

    boolean hasNotes() {
        return !lastNote.is(Line.Kind.END);
    }

    /** Whether nothing but blank lines stood above the board. */
    boolean isBare() {
        return !hasNotes() && header.span() == 0;
    }

    /** Passes everything up to the first row, or to the end of the text. */
    void read() {
        do {
            lines.skipEmpty();
        } while (!lines.peek(0).is(Line.Kind.END) && (header.isPair() ? takeBelow(header) : takeAbove()));
    }

    /** Whether the rows of a table in brackets, pipes or labels start here. It passes the labels of the columns. */
    private boolean atTable() {
        Line line = lines.peek(0);
        long number = lines.text().line();
        if (line.isPlain()
                ? !Character.isLetterOrDigit(line.raw().charAt(0))
                : line.numbers().form() == SizeLine.Form.PAIR && lines.peek(1).isPlain()) {
            return false;
        }
        bracketed = BracketReader.startsAt(lines, 0);
        nested = bracketed && BracketReader.isNested(line);
        boolean table = bracketed || new TableDetector(lines, symbols).enter(doubts);
        lastNote = lines.text().line() > number ? line : lastNote;
        return table;
    }

    private boolean takeAbove() {
        Line line = lines.peek(0);
        if (line.is(Line.Kind.BLANK)) {
            return takeBlank();
        } else if (atTable()) {
            return false;
        } else if (takeNumbers()) {
            return true;
        } else if (titles.atCommentBorder(lastNote)) {
            return takeNote(line);
        } else if (count.followsCoins() && !line.isWriting()) {
            return false;
        } else if (titles.atNote(TitleDetector.NO_ROW_ABOVE)) {
            return takeTitle(line);
        } else if (titles.atLikelyTitle()) {
            doubt(ErrorCode.AMBIGUOUS_TITLE, "the line was taken for a title, though it is as wide as the rows");
            return takeTitle(line);
        }
        return false;
    }

    private boolean takeBelow(SizeHeader size) {
        Line line = lines.peek(0);
        if (line.is(Line.Kind.BLANK)) {
            boolean row = symbols.isStated(' ') && line.fields() == size.cols();
            return !row && takeBlank();
        } else if (size.labelled() && line.text().equalsIgnoreCase("map")) {
            symbols = symbols.withUsual(".GSEgse", "#Xx@TOWtow");
            lines.skip(1);
            return false;
        } else if (atTable()) {
            return false;
        }

        boolean word = line.is(Line.Kind.WORD) && !size.fits(line) && size.fits(lines.peek(lines.pastBlanks(1)));
        boolean note = word || (line.isWriting() && titles.atNote(TitleDetector.NO_ROW_ABOVE));
        return note && !titles.leadsToHeader() && takeTitle(line);
    }

    /** Where blanks can be cells, a blank line as long as the next may be the first row. */
    private boolean takeBlank() {
        Line line = lines.peek(0);
        if (symbols.takesSpace() && (!line.whole() || leadsIntoRows(line))) {
            return false;
        }
        lines.skipBlank();
        return true;
    }

    private boolean leadsIntoRows(Line blank) {
        int index = 1;
        while (lines.peek(index).is(Line.Kind.BLANK) && lines.peek(index).fields() == blank.fields()) {
            index++;
        }
        Line row = lines.peek(index);
        ColumnLabels labels = new ColumnLabels(row, lines.peek(index + 1), symbols);
        return row.isContent() && row.fields() == blank.fields() && !labels.leaveCorner() && !labels.areLabels();
    }

    private boolean takeNumbers() {
        SizeHeader found = headers.at(0);
        long line = lines.text().line();
        boolean pandasFooter = !count.isFirst() && lines.peek(0).text().endsWith(" columns]");
        if (pandasFooter || (headers.atEndMark() && (found.span() > 0 || count.followsHeader()))) {
            lines.skip(1);
            return true;
        } else if (found.span() == 0) {
            return false;
        } else if (header.isLone()) {
            count.announce(header.rows(), headerLine);
        }
        if (!lines.peek(0).numbers().isPresent()) {
            doubt(
                    ErrorCode.LONG_HEADER,
                    "the header's first two numbers were taken for the size, and the others passed over");
        }
        lines.skip(found.span());
        if (found.kind() == SizeHeader.Kind.AMBIGUOUS) {
            header = SizeHeader.NONE;
            String cause =
                    "these numbers may be the board's size or its first cells; say which with --header yes or --header no";
            throw new BadBoard(ErrorCode.AMBIGUOUS_HEADER, line, cause);
        }
        header = found;
        headerLine = line;
        return true;
    }

    private boolean takeTitle(Line line) {
        if (title.isEmpty() && !line.is(Line.Kind.COMMENT) && !line.is(Line.Kind.RULE)) {
            title = Optional.of(line.text());
        }
        return takeNote(line);
    }

    private boolean takeNote(Line line) {
        lastNote = line;
        lines.skip(1);
        return true;
    }

    private void doubt(ErrorCode code, String cause) {
        doubts.add(code.at(lines.text().line(), cause));
    }
}
