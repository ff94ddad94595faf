package io.gridmate.formats.internal.read.json;

import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardBuilder;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Symbols;
import io.gridmate.formats.internal.read.text.Asides;
import org.jspecify.annotations.Nullable;

/** Reads a file of JSON values, be it one or one to a line. A broken value costs no other. */
public final class JsonFileReader {
    private static final int LONGEST_LEGEND = 200;

    private final TextInput text;
    private final Symbols symbols;
    private final ReadOptions options;
    private final BoardSink sink;
    private final BoardBuilder cells;
    private final JsonFastPath fastPath;
    private @Nullable LenientJsonParser parsers;
    private boolean inJsonLines;

    public JsonFileReader(TextInput text, Symbols symbols, ReadOptions options, BoardSink sink) {
        this.text = text;
        this.symbols = symbols;
        this.options = options;
        this.sink = sink;
        this.cells = new BoardBuilder(text, symbols, options.limits());
        this.fastPath = new JsonFastPath(text, symbols, options.rules(), cells, sink);
    }

    public void read() {
        while (skipToValue()) {
            text.restartLength();
            long line = text.line();
            boolean whole = (options.game() != ReadOptions.Game.ROW_AND_COINS && !options.walls() && fastPath.read())
                    || parse();
            inJsonLines = whole ? text.line() == line : inJsonLines;
        }
    }

    private boolean parse() {
        // Made on first need, since a pack never loads Jackson.
        if (parsers == null) {
            parsers = new LenientJsonParser(
                    text, symbols, options, cells, sink, LenientJsonParser.factory(options.limits()));
        }
        return parsers.readValue(new JsonFeed(text, inJsonLines));
    }

    /** Passes what may stand between values, and says whether one follows. */
    private boolean skipToValue() {
        ByteWindow bytes = text.bytes();
        while (!text.atEnd()) {
            int symbol = text.symbolAt(0);
            if (bytes.has(0, "//")
                    || bytes.has(0, "```")
                    || (bytes.has(0, "# ") && Character.isLetter(bytes.peek(2)))) {
                text.skipLine();
            } else if (symbol > ' '
                    && "[{,".indexOf(symbol) < 0
                    && Asides.matches(
                            text.decode(0, text.endOfLine(0, LONGEST_LEGEND)).strip())) {
                text.skipLine();
            } else if (symbol != ',' && !Characters.isBlank(symbol)) {
                return true;
            } else if (!text.takeLineEnd()) {
                text.takeSymbol();
                text.checkLength();
            }
        }
        return false;
    }
}
