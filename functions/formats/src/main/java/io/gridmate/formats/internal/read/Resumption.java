package io.gridmate.formats.internal.read;

/** Finds the next board of a text after a bad one. */
final class Resumption {
    private final Lines lines;
    private final Text text;
    private final Headings headings;
    private final Notes notes;
    private final Opening opening;

    Resumption(Lines lines, Headings headings, Notes notes, Opening opening) {
        this.lines = lines;
        this.text = lines.text();
        this.headings = headings;
        this.notes = notes;
        this.opening = opening;
    }

    /** Passes the rest of the board that began at an offset in the file, and at least one line of it. */
    void skipRest(long start) {
        if (text.bytes().offset() == start || !text.atLineStart()) {
            text.skipLine();
        }
        while (atPlainRow() || !atNextBoard()) {
            lines.skip(1);
        }
    }

    /** A board past a limit may have millions of rows, which are not worth a close look. */
    private boolean atPlainRow() {
        Bytes bytes = text.bytes();
        return bytes.peek(0) == '.' || (bytes.peek(0) == '#' && (bytes.peek(1) == '#' || bytes.peek(1) == '.'));
    }

    private boolean atNextBoard() {
        Line line = lines.peek(0);
        if (line.is(Line.Kind.END)) {
            return true;
        } else if (line.is(Line.Kind.BLANK)) {
            return partsBoards();
        } else if (line.numbers().isPresent()) {
            Heading heading = headings.at(0);
            Line under = lines.peek(lines.pastBlanks(heading.span()));
            if (heading instanceof Heading.Size size) {
                boolean noNumbers = under.isContent() && !under.numbers().isPresent();
                return size.hasCells() && (under.is(Line.Kind.ROW) || size.fits(under) || noNumbers);
            }
            return heading instanceof Heading.Lone && opening.heading() instanceof Heading.Lone;
        }
        return notes.atNote(Notes.NO_ROW_ABOVE) && (opening.hasNotes() || notes.leadsToHeader());
    }

    /** Under a header, rows go on past a blank line for as long as they fit it. */
    private boolean partsBoards() {
        if (!(opening.heading() instanceof Heading.Size size)) {
            return !lines.symbols().takesSpace() || lines.peek(0).raw().isEmpty();
        }

        boolean block = lines.peek(1).is(Line.Kind.ROW) && lines.peek(2).is(Line.Kind.ROW);
        return block && !size.fits(lines.peek(1)) && text.line() > opening.headingLine() + size.span();
    }
}
