package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.util.ArrayList;
import java.util.List;

/** The lines ahead in a text, looked at without passing them. Line 0 is the next one. */
final class LineLookahead {
    /** Past this many lines, or a line of this many bytes, all is {@link Line#UNSEEN}. */
    static final int MOST_LINES = 128;

    private static final int MOST_BYTES = 4096;

    /** A line, and the offsets in the file of its start and of what follows the part that was seen. */
    private record Seen(Line line, long start, long end) {}

    private final TextInput text;
    private final ByteWindow bytes;
    private final Symbols symbols;
    private final List<Seen> ahead = new ArrayList<>();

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

    Line peek(int index) {
        while (!ahead.isEmpty() && ahead.get(0).start() != bytes.offset()) {
            ahead.remove(0);
        }
        while (ahead.size() <= index) {
            Seen last = ahead.isEmpty() ? null : ahead.get(ahead.size() - 1);
            if (last != null && last.line().is(Line.Kind.END)) {
                return Line.END;
            } else if (last != null && (!last.line().whole() || ahead.size() == MOST_LINES)) {
                return Line.UNSEEN;
            }
            ahead.add(look(last == null ? 0 : (int) (last.end() - bytes.offset())));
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
        while (peek(index).isWriting()) {
            index = pastBlanks(index + 1);
        }
        return index;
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
            bytes.skip((int) (ahead.get(0).end() - bytes.offset()));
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
            return new Seen(Line.END, start, start);
        }
        bytes.request(from + MOST_BYTES);
        int to = from;
        while (to - from < MOST_BYTES && (bytes.at(to) == '.' || bytes.at(to) == '#')) {
            to++;
        }
        int plainEnd = to;
        while (to - from < MOST_BYTES && bytes.peek(to) != ByteWindow.END && text.lineEndAt(to) == 0) {
            to += text.widthAt(to);
        }
        int lineEnd = text.lineEndAt(to);
        boolean whole = lineEnd > 0 || bytes.peek(to) == ByteWindow.END;
        String raw = text.decode(from, to - from);
        Line line = whole && to == plainEnd && to > from ? Line.plain(raw) : Line.of(raw, whole, symbols);
        return new Seen(line, start, bytes.offset() + to + lineEnd);
    }
}
