package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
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

    /** A line, what its frame puts before it, and the offsets in the file of its start and of the next line, if known. */
    private record Seen(Line line, String margin, long start, long next) {}

    private final TextInput text;
    private final ByteWindow bytes;
    private final Symbols symbols;
    private final List<Seen> ahead = new ArrayList<>();
    private TableFrame frame = TableFrame.NONE;

    LineLookahead(TextInput text, Symbols symbols) {
        this.text = text;
        this.bytes = text.bytes();
        this.symbols = symbols;
    }

    TextInput text() {
        return text;
    }

    Symbols symbols() {
        return symbols;
    }

    TableFrame frame() {
        return frame;
    }

    /** From now on, lines are seen without this frame. */
    void setFrame(TableFrame newFrame) {
        if (!newFrame.equals(frame)) {
            frame = newFrame;
            ahead.clear();
        }
    }

    /** What the frame puts before the cells of a line ahead. */
    String marginAt(int index) {
        peek(index);
        return index < ahead.size() ? ahead.get(index).margin() : "";
    }

    /** Passes what the frame puts before the next line's cells, which must be there if rows have labels. */
    void skipLabel() {
        if (frame.label().isPresent() && ahead.get(0).margin().isEmpty()) {
            throw new BadBoard(ErrorCode.RAGGED_ROW, text.line(), "the row has no label, but the rows above it have");
        }
        text.skipSymbols(ahead.get(0).margin());
    }

    Line peek(int index) {
        while (!ahead.isEmpty() && ahead.get(0).start() != bytes.offset()) {
            ahead.remove(0);
        }
        while (ahead.size() <= index) {
            Seen last = ahead.isEmpty() ? null : ahead.get(ahead.size() - 1);
            if (last != null && last.line().is(Line.Kind.END)) {
                return Line.END;
            } else if (last != null && (last.next() < 0 || ahead.size() == MOST_LINES)) {
                return Line.UNSEEN;
            }
            ahead.add(look(last == null ? 0 : (int) (last.next() - bytes.offset())));
        }
        return ahead.get(index).line();
    }

    /** The index of the first line that is not blank, from this one on. */
    int pastBlanks(int from) {
        int index = from;
        while (peek(index).is(Line.Kind.BLANK)) {
            index++;
        }
        return index;
    }

    /** The first line that is not blank, from this one on. */
    Line firstFilled(int from) {
        return peek(pastBlanks(from));
    }

    /** The index of the first line that is neither blank nor writing, from this one on. */
    int pastWriting(int from) {
        int index = pastBlanks(from);
        while (peek(index).isWriting()
                && !peek(index).raw().matches("[|,].*")
                && !BracketReader.startsAt(this, index)) {
            index = pastBlanks(index + 1);
        }
        return index;
    }

    /** The lines from this one up to the next blank one, as far as they can be seen, without a table's borders. */
    Stream<Line> block(int from) {
        Stream<Line> all = Stream.iterate(from, index -> index + 1).map(this::peek);
        return all.takeWhile(line -> line.width() > 0).filter(line -> !TableFrame.isBorder(line.raw()));
    }

    void skip(int count) {
        for (int i = 0; i < count; i++) {
            text.skipLine();
        }
    }

    /** Passes a blank line; of a long one only the part that was seen, since a row may follow. */
    void skipBlank() {
        if (peek(0).whole()) {
            text.skipLine();
        } else {
            text.skipSymbols(ahead.get(0).margin() + peek(0).raw());
            text.checkLength();
        }
    }

    /** Passes the lines that hold nothing at all, without the cost of looking at each. */
    boolean skipEmpty() {
        long before = text.line();
        for (int length = text.lineEndAt(0); length > 0; length = text.lineEndAt(0)) {
            text.passLine(length);
        }
        return text.line() > before;
    }

    private Seen look(int from) {
        long start = bytes.offset() + from;
        if (bytes.peek(from) == ByteWindow.END) {
            return new Seen(Line.END, "", start, start);
        }
        bytes.request(from + LINE_BYTES);
        int to = from;
        while (to - from < LINE_BYTES && (bytes.at(to) == '.' || bytes.at(to) == '#')) {
            to++;
        }
        int plainEnd = to;
        to = text.endOfLine(to, from + LINE_BYTES);
        String raw = text.decode(from, to - from);
        // Labels on long rows show only in the lines below, but a row of nothing but cells has none.
        int end = to == plainEnd || raw.isBlank() ? to : text.endOfLine(to, MOST_BYTES);
        boolean ends = text.lineEndAt(end) > 0 || bytes.peek(end) == ByteWindow.END;
        long next = ends ? bytes.offset() + end + text.lineEndAt(end) : -1;
        if (to == plainEnd && to > from) {
            return new Seen(Line.undivided(Line.Kind.ROW, raw, ends), "", start, next);
        }
        int margin = frame.marginOf(raw);
        return new Seen(
                Line.of(
                        frame.unpiped(raw)
                                .substring(Math.min(margin, frame.unpiped(raw).length())),
                        ends && end == to,
                        symbols),
                raw.substring(0, margin),
                start,
                next);
    }
}
