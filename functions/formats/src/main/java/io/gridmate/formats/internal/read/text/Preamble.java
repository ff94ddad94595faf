package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Problem;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** All that stands above a board's first row: its title, comments and numbers. */
final class Preamble {
    /** The board's warnings so far, to add to. */
    final List<Problem> doubts = new ArrayList<>();

    Optional<String> title = Optional.empty();
    Sizes header = Sizes.NONE;
    long headerLine;
    Symbols symbols;
    boolean bracketed;

    private final Roles roles;
    private final LineLookahead lines;
    private final BoardCount count;
    private Line lastNote = Line.END;

    Preamble(Roles roles, BoardCount count) {
        this.roles = roles;
        this.lines = roles.lines();
        this.count = count;
        this.symbols = lines.symbols;
    }

    Origin origin() {
        return BoardSink.origin(title, Optional.empty());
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
        boolean taken = true;
        while (taken && !header.is(Sizes.Form.AMBIGUOUS)) {
            taken = takeLine();
        }
    }

    private boolean takeLine() {
        Line line = lines.peek(0);
        if (!line.isContent()) {
            return line.is(Line.Kind.BLANK) && takeBlank(line);
        } else if (header.is(Sizes.Form.LABELLED) && line.text().equalsIgnoreCase("map")) {
            symbols = symbols.withUsual(".GSEgse", "#Xx@TOWtow");
            lines.skip(1);
            return false;
        } else if (entersTable(line)) {
            return false;
        } else if (header.isPair()) {
            boolean word = line.is(Line.Kind.WORD) && !header.fits(line) && header.fits(lines.firstFilled(1));
            boolean note = word || (line.isWriting() && roles.isNote(0, Roles.NO_ROW_ABOVE));
            return note && !roles.leadsToHeader(0) && takeNote(line);
        } else if (takeNumbers()) {
            return true;
        } else if (count.followsCoins && !line.isWriting()) {
            return false;
        } else if (roles.atCommentBorder(lastNote) || roles.isNote(0, Roles.NO_ROW_ABOVE)) {
            return takeNote(line);
        } else if (roles.atLikelyTitle()) {
            doubt(ErrorCode.AMBIGUOUS_TITLE, "the line was taken for a title, though it is as wide as the rows");
            return takeNote(line);
        }
        return false;
    }

    /** Whether the rows of a table in brackets, pipes or labels start here. It passes the labels of the columns. */
    private boolean entersTable(Line line) {
        if (line.isPlain()
                ? !Character.isLetterOrDigit(line.raw().charAt(0))
                : line.sizes().isPair() && lines.peek(1).isPlain()) {
            return false;
        }
        long before = lines.text.line();
        bracketed = BracketReader.startsAt(lines, 0);
        boolean table = bracketed || new TableDetector(lines).enter(doubts);
        lastNote = lines.text.line() > before ? line : lastNote;
        return table;
    }

    /** Where blanks can be cells, a blank line as long as the rows may be the first of them. */
    private boolean takeBlank(Line blank) {
        int index = 1;
        while (lines.peek(index).is(Line.Kind.BLANK)
                && lines.peek(index).fields() == blank.fields()
                && blank.fields() > 0) {
            index++;
        }
        Line row = lines.peek(index);
        boolean asLong =
                header.isPair() ? blank.fields() == header.cols() : row.isContent() && row.fields() == blank.fields();
        if (symbols.takesSpace()
                && (!blank.whole() || (asLong && !new ColumnLabels(row, lines.peek(index + 1), symbols).areAny()))) {
            return false;
        }
        lines.skipBlank();
        return true;
    }

    private boolean takeNumbers() {
        Sizes found = roles.headers().at(0);
        if (roles.headers().isEndMark(0) && (found.span() > 0 || count.followsHeader)) {
            lines.skip(1);
            return true;
        } else if (found.span() == 0
                || (count.hasBoards() && lines.peek(0).text().endsWith(" columns]"))) {
            return false;
        } else if (found.is(Sizes.Form.LONG)) {
            doubt(ErrorCode.LONG_HEADER, "the first two numbers were taken for the size, and the others passed over");
        }
        announceCount();
        header = found;
        headerLine = lines.text.line();
        lines.skip(found.span());
        return true;
    }

    /** Takes a lone number that has turned out not to be this board's size as the count of boards. */
    void announceCount() {
        if (header.is(Sizes.Form.LONE)) {
            count.announce(header.rows(), headerLine);
        }
    }

    private boolean takeNote(Line line) {
        if (title.isEmpty()
                && !line.is(Line.Kind.COMMENT)
                && !line.is(Line.Kind.RULE)
                && !line.text().matches("#+")) {
            title = Optional.of(line.text());
        }
        lastNote = line;
        lines.skip(1);
        return true;
    }

    void doubt(ErrorCode code, String cause) {
        doubts.add(code.at(lines.text.line(), cause));
    }
}
