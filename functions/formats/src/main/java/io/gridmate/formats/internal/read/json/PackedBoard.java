package io.gridmate.formats.internal.read.json;

import io.gridmate.engine.Board;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.PlainRows;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.record.TagsJson;
import java.util.List;
import java.util.Optional;

/**
 * Reads the lines of a pack, {@code {"name":"…","tags":{…},"grid":["…",…]}}, straight from the bytes, which in the
 * benchmark of packs takes a fraction of the parser's time. It passes nothing unless the whole object matches, and leaves
 * every other value, and every error, to the parser.
 */
final class PackedBoard {
    private static final int LONGEST = 4 << 20;

    private final TextInput text;
    private final ByteWindow bytes;
    private final ReadOptions options;
    private final PlainRows rows;
    private Optional<String> name = Optional.empty();
    private Optional<String> tags = Optional.empty();
    private int at;
    private int lineEnds;

    /** The boards of a sweep share their tags, so the latest are kept, as they were written and as they were read. */
    private String latestTagsText = "";

    private Optional<String> latestTags = Optional.empty();

    PackedBoard(TextInput text, ReadOptions options) {
        this.text = text;
        this.bytes = text.bytes();
        this.options = options;
        this.rows = new PlainRows(options.limits());
    }

    /** Reads the next value if it has this form. */
    boolean read(BoardSink sink) {
        rows.clear();
        name = Optional.empty();
        tags = Optional.empty();
        at = 0;
        lineEnds = 0;
        if (!options.readsPlainRows() || !takeObject()) {
            return false;
        }
        Board board;
        try {
            board = rows.toBoard(options, text.line());
        } catch (BadBoard leftToTheParser) {
            return false;
        }
        text.passLines(at, lineEnds);
        sink.grid(BoardSink.origin(name, tags), List.of(), board, Optional.empty());
        return true;
    }

    private boolean takeObject() {
        boolean matched = take('{') && takeField();
        while (matched && take(',')) {
            matched = takeField();
        }
        return matched && take('}') && rows.rows() > 0;
    }

    private boolean takeField() {
        skipBlanks();
        return switch (bytes.peek(at + 1)) {
            case 'g' -> rows.rows() == 0 && takeKey("\"grid\"") && takeRows();
            case 'n' -> takeKey("\"name\"") && takeName();
            case 't' -> takeKey("\"tags\"") && takeTags();
            default -> takeKey("\"source\"") && take('"') && takeUpTo('"');
        };
    }

    private boolean takeKey(String key) {
        boolean found = bytes.has(at, key);
        at += found ? key.length() : 0;
        return found && take(':');
    }

    private boolean takeRows() {
        boolean matched = take('[') && takeRow();
        while (matched && take(',')) {
            matched = takeRow();
        }
        return matched && take(']');
    }

    private boolean takeRow() {
        if (!take('"')) {
            return false;
        }
        int end = rows.scanRow(bytes, at);
        // A row that reaches the window's end is scanned again. Asking for no more than that never waits for the next
        // line.
        while (end == bytes.available() && end < LONGEST && bytes.request(end + 1)) {
            end = rows.scanRow(bytes, at);
        }
        at = end + 1;
        return at < LONGEST && bytes.at(end) == '"' && rows.keepRow();
    }

    private boolean takeName() {
        int from = take('"') ? at : -1;
        if (from < 0 || !takeUpTo('"')) {
            return false;
        }
        name = Optional.of(bytes.decode(from, at - 1 - from));
        return true;
    }

    private boolean takeTags() {
        int from = skipBlanks() == '{' ? at : -1;
        if (from < 0 || !takeUpTo('}')) {
            return false;
        }
        String written = bytes.decode(from, at - from);
        if (!written.equals(latestTagsText)) {
            latestTagsText = written;
            latestTags = TagsJson.copy(written, JsonBoard.LONGEST_TAGS);
        }
        tags = latestTags;
        return tags.isPresent();
    }

    /** Passes a run with no escape and no control character, and the sign that ends it. */
    private boolean takeUpTo(char end) {
        int next = bytes.peek(at++);
        while (next != end && next >= ' ' && next != '\\' && at < LONGEST) {
            next = bytes.peek(at++);
        }
        return next == end;
    }

    private boolean take(char expected) {
        boolean found = skipBlanks() == expected;
        at += found ? 1 : 0;
        return found;
    }

    private int skipBlanks() {
        int next = bytes.peek(at);
        while (next <= ' ' && at < LONGEST && isBlank(next)) {
            lineEnds += next == '\n' ? 1 : 0;
            next = bytes.peek(++at);
        }
        return next;
    }

    /** A carriage return alone ends a line too, which is left to the parser's feed to count. */
    private boolean isBlank(int next) {
        return next == '\r' ? bytes.peek(at + 1) == '\n' : " \t\n".indexOf(next) >= 0;
    }
}
