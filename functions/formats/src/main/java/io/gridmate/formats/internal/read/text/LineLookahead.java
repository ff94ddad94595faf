package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The lines ahead in a text, looked at without passing them. Line 0 is the next one. */
final class LineLookahead {
    /** Past this many lines or bytes, all is {@link Line#UNSEEN}. */
    private static final int MOST_LINES = 128;

    private static final int MOST_BYTES = 1 << 20;

    /** How much of a line is looked at. */
    private static final int LINE_BYTES = 4096;

    /** A line, and the offsets in the file of its start and of the next line, if that is known. */
    private record Seen(Line line, long start, long next) {}

    final TextInput text;
    final Symbols symbols;
    final LineParser parser;
    private final List<Seen> ahead = new ArrayList<>();
    private TableFrame frame = TableFrame.NONE;

    LineLookahead(TextInput text, Symbols symbols) {
        this.text = text;
        this.symbols = symbols;
        this.parser = new LineParser(symbols);
    }

    TableFrame frame() {
        return frame;
    }

    /** From now on, lines are seen without this frame. */
    void setFrame(TableFrame newFrame) {
        if (!(frame.isNone() && newFrame.isNone())) {
            frame = newFrame;
            ahead.clear();
        }
    }

    Line peek(int index) {
        while (!ahead.isEmpty() && ahead.get(0).start() != text.bytes().offset()) {
            ahead.remove(0);
        }
        while (ahead.size() <= index) {
            long start = ahead.isEmpty()
                    ? text.bytes().offset()
                    : ahead.get(ahead.size() - 1).next();
            if (start < 0 || ahead.size() == MOST_LINES) {
                return Line.UNSEEN;
            } else if (text.bytes().peek((int) (start - text.bytes().offset())) == ByteWindow.END) {
                return Line.END;
            }
            ahead.add(look(start));
        }
        return ahead.get(index).line();
    }

    /** The index of the first line that is not blank, from this one on. */
    int pastBlanks(int from) {
        return peek(from).is(Line.Kind.BLANK) ? pastBlanks(from + 1) : from;
    }

    Line firstFilled(int from) {
        return peek(pastBlanks(from));
    }

    /** The index of the first line that is neither blank nor writing, from this one on. */
    int pastWriting(int from) {
        int index = pastBlanks(from);
        boolean writing = peek(index).isWriting() && !peek(index).raw().startsWith(",") && !startsFramedTable(index);
        return writing ? pastWriting(index + 1) : index;
    }

    /** Whether a line ahead opens a table in pipes or brackets, whose length and words then say nothing. */
    boolean startsFramedTable(int index) {
        return (peek(index).raw().startsWith("|") && !symbols.isStated('|')) || BracketReader.startsAt(this, index);
    }

    /** The lines from this one up to the next blank one, as far as they can be seen, without a table's borders. */
    Stream<Line> block(int from) {
        Stream<Line> all = Stream.iterate(from, index -> index + 1).map(this::peek);
        return all.takeWhile(line -> line.width() > 0).filter(line -> !line.is(Line.Kind.BORDER));
    }

    void skip(int count) {
        for (int i = 0; i < count; i++) {
            text.skipLine();
        }
    }

    /** Passes a blank line, and the empty ones after it. Of a long one it passes what was seen, since a row may follow. */
    void skipBlank() {
        text.skipSymbols(peek(0).margin() + peek(0).raw());
        text.checkLength();
        for (int length = text.lineEndAt(0); length > 0; length = text.lineEndAt(0)) {
            text.passLine(length);
        }
    }

    private Seen look(long start) {
        ByteWindow bytes = text.bytes();
        int from = (int) (start - bytes.offset());
        bytes.request(from + LINE_BYTES);
        int plainEnd = from;
        while (plainEnd - from < LINE_BYTES && (bytes.at(plainEnd) == '.' || bytes.at(plainEnd) == '#')) {
            plainEnd++;
        }
        int to = text.endOfLine(plainEnd, from + LINE_BYTES);
        String raw = text.decode(from, to - from);
        boolean plain = to == plainEnd && to > from;
        // Labels on long rows show only in the lines below, but a row of nothing but cells has none.
        int end = plain || raw.isBlank() ? to : text.endOfLine(to, MOST_BYTES);
        boolean ends = text.lineEndAt(end) > 0 || bytes.peek(end) == ByteWindow.END;
        Line line = plain ? Line.undivided(Line.Kind.ROW, raw, ends) : frame.parse(raw, ends && end == to, parser);
        return new Seen(line, start, ends ? bytes.offset() + end + text.lineEndAt(end) : -1);
    }
}
