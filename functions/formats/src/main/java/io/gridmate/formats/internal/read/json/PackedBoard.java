package io.gridmate.formats.internal.read.json;

import io.gridmate.engine.Board;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.PlainRows;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import java.util.List;
import java.util.Optional;

/**
 * Reads a line of a pack, {@code {"name":"…","grid":["…",…]}}, straight from the bytes, which in the benchmark of packs
 * takes a fraction of the parser's time. It passes nothing unless the whole object matches, and leaves every other
 * value, and every error, to the parser.
 */
final class PackedBoard {
    private static final int LONGEST = 4 << 20;

    private final ByteWindow bytes;
    private final PlainRows rows;
    private Optional<String> name = Optional.empty();
    private int at;
    private int lineEnds;

    private PackedBoard(ByteWindow bytes, SizeLimits limits) {
        this.bytes = bytes;
        this.rows = new PlainRows(limits);
    }

    /** Reads the next value if it has this form. */
    static boolean read(TextInput text, ReadOptions options, BoardSink sink) {
        PackedBoard packed = new PackedBoard(text.bytes(), options.limits());
        if (!options.readsPlainRows() || !packed.takeObject()) {
            return false;
        }
        Board board;
        try {
            board = packed.rows.toBoard(options, text.line());
        } catch (BadBoard leftToTheParser) {
            return false;
        }
        text.passLines(packed.at, packed.lineEnds);
        sink.grid(BoardSink.origin(packed.name, Optional.empty()), List.of(), board, Optional.empty());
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
        if (rows.rows() == 0 && takeKey("\"grid\"")) {
            return takeRows();
        }
        return name.isEmpty() && takeKey("\"name\"") && takeName();
    }

    private boolean takeKey(String key) {
        skipBlanks();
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
        if (!take('"')) {
            return false;
        }
        int from = at;
        while (at < LONGEST && bytes.peek(at) >= ' ' && bytes.at(at) != '"' && bytes.at(at) != '\\') {
            at++;
        }
        name = Optional.of(bytes.decode(from, at - from));
        return bytes.peek(at++) == '"';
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
