package io.gridmate.formats.internal.read.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.gridmate.engine.Board;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardBuilder;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.Rules;
import io.gridmate.formats.internal.read.cells.Symbols;
import io.gridmate.formats.internal.read.drawing.WallArt;
import java.util.List;
import java.util.Optional;

/**
 * The clean path for JSON: {@code {"name":"…","grid":["…",…]}} read straight from the bytes. It passes
 * nothing until the whole object has matched, and leaves every other value, and every error, to the JSON parser.
 */
final class JsonFastPath {
    private static final int LONGEST = 4 << 20;
    private static final byte[] GRID = "grid\"".getBytes(ISO_8859_1);
    private static final byte[] NAME = "name\"".getBytes(ISO_8859_1);

    private final TextInput text;
    private final ByteWindow bytes;
    private final Symbols symbols;
    private final Rules rules;
    private final BoardBuilder cells;
    private final BoardSink sink;
    private int window = 1 << 12;
    private int at;
    private int lineEnds;
    private Optional<String> name = Optional.empty();

    JsonFastPath(TextInput text, Symbols symbols, Rules rules, BoardBuilder cells, BoardSink sink) {
        this.text = text;
        this.bytes = text.bytes();
        this.symbols = symbols;
        this.rules = rules;
        this.cells = cells;
        this.sink = sink;
    }

    /** Reads the next value if it has this form. */
    boolean read() {
        boolean more = bytes.request(window);
        while (!matches()) {
            boolean cutByWindow = more && at + Long.BYTES >= bytes.available();
            if (!cutByWindow || bytes.available() >= LONGEST) {
                return false;
            }
            more = bytes.request(2 * bytes.available());
        }
        window = Math.min(LONGEST, at + at / 8);
        try {
            Board board = cells.toBoard(rules, Optional.empty());
            text.passLines(at, lineEnds);
            sink.grid(BoardSink.origin(name, Optional.empty()), List.of(), board);
            return true;
        } catch (BadBoard leftToTheParser) {
            return false;
        }
    }

    private boolean matches() {
        at = 0;
        lineEnds = 0;
        name = Optional.empty();
        cells.start(symbols);
        try {
            boolean matched = take('{') && takeField();
            while (matched && take(',')) {
                matched = takeField();
            }
            return matched && take('}') && cells.rows() > 0;
        } catch (BadBoard leftToTheParser) {
            return false;
        }
    }

    private boolean takeField() {
        if (!take('"')) {
            return false;
        } else if (cells.rows() == 0 && takeKey(GRID)) {
            return takeRows();
        }
        return name.isEmpty() && takeKey(NAME) && takeName();
    }

    private boolean takeKey(byte[] key) {
        if (!bytes.startsAt(at, key)) {
            return false;
        }
        at += key.length;
        return take(':');
    }

    private boolean takeRows() {
        if (symbols.meaningOfByte('"') != 0 || !take('[')) {
            return false;
        }
        do {
            if (!take('"')) {
                return false;
            }
            int from = at;
            at = cells.runs().addRun(bytes, from);
            if (bytes.at(at) != '"' || hasEscape(from) || (cells.rows() == 0 && isWallArt(from))) {
                return false;
            }
            at++;
            cells.endRow();
        } while (take(','));
        return take(']');
    }

    /** Only where a backslash is a cell can one have passed into a run. */
    private boolean hasEscape(int from) {
        return symbols.meaningOfByte('\\') != 0
                && bytes.decode(from, at - from, ISO_8859_1).indexOf('\\') >= 0;
    }

    private boolean isWallArt(int from) {
        return symbols.meaningOfByte('-') != 0 && WallArt.isTop(bytes.decode(from, at - from, ISO_8859_1));
    }

    private boolean takeName() {
        if (!take('"')) {
            return false;
        }
        int from = at;
        while (bytes.at(at) >= ' ' && bytes.at(at) != '"' && bytes.at(at) != '\\') {
            at++;
        }
        if (bytes.at(at) != '"') {
            return false;
        }
        name = Optional.of(text.decode(from, at++ - from));
        return true;
    }

    private boolean take(char expected) {
        for (int next = bytes.at(at);
                next == ' ' || next == '\t' || next == '\n' || (next == '\r' && bytes.at(at + 1) == '\n');
                next = bytes.at(++at)) {
            lineEnds += next == '\n' ? 1 : 0;
        }
        boolean found = bytes.at(at) == expected;
        at += found ? 1 : 0;
        return found;
    }
}
