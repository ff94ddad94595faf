package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.bytes.ByteWindow;

/** Finds the next board of a text after a bad one, which had this preamble. */
record NextBoardFinder(LineLookahead lines, HeaderDetector headers, TitleDetector titles, Preamble preamble) {
    /** Passes the rest of the board that began at an offset in the file, and at least one line of it. */
    void skipRest(long start) {
        ByteWindow bytes = lines.text().bytes();
        if (bytes.offset() == start || !lines.text().atLineStart()) {
            lines.skip(1);
        }
        // A board past a limit may have millions of rows, which are not worth a close look.
        while (bytes.has(0, ".") || bytes.has(0, "##") || bytes.has(0, "#.") || !atNextBoard(lines.peek(0))) {
            lines.skip(1);
        }
    }

    private boolean atNextBoard(Line line) {
        if (!line.isContent()) {
            return line.is(Line.Kind.END) || partsBoards(preamble.header());
        } else if (!line.numbers().isPresent()) {
            return titles.atNote(TitleDetector.NO_ROW_ABOVE) && (preamble.hasNotes() || titles.leadsToHeader());
        }
        SizeHeader header = headers.at(0);
        Line under = lines.peek(lines.pastBlanks(header.span()));
        boolean noNumbers = under.isContent() && !under.numbers().isPresent();
        return header.isPair()
                ? header.hasCells() && (under.is(Line.Kind.ROW) || header.fits(under) || noNumbers)
                : header.isLone() && preamble.header().isLone();
    }

    /** Under a header, rows go on past a blank line for as long as they fit it. */
    private boolean partsBoards(SizeHeader size) {
        if (!size.isPair()) {
            return !lines.symbols().takesSpace() || lines.peek(0).raw().isEmpty();
        }
        boolean block = lines.peek(1).is(Line.Kind.ROW) && lines.peek(2).is(Line.Kind.ROW);
        return block && !size.fits(lines.peek(1)) && lines.text().line() > preamble.headerLine() + size.span();
    }
}
