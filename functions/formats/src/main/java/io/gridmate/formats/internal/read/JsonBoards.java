package io.gridmate.formats.internal.read;

import org.jspecify.annotations.Nullable;

/** Reads a file of JSON values, be it one or one to a line. A broken value costs no other. */
final class JsonBoards {
    private final Text text;
    private final Symbols symbols;
    private final ReadOptions options;
    private final Outlet outlet;
    private final Cells cells;
    private final PackLine packLine;
    private @Nullable JsonParsers parsers;
    private JsonFeed.Framing framing = JsonFeed.Framing.UNKNOWN;

    JsonBoards(Text text, Symbols symbols, ReadOptions options, Outlet outlet) {
        this.text = text;
        this.symbols = symbols;
        this.options = options;
        this.outlet = outlet;
        this.cells = new Cells(text, symbols, options.limits());
        this.packLine = new PackLine(text, symbols, cells, outlet);
    }

    void read() {
        while (skipToValue()) {
            text.restartLength();
            long line = text.line();
            boolean whole = (options.game() != ReadOptions.Game.ROW_AND_COINS && packLine.read()) || parse();
            if (whole) {
                framing = text.line() == line ? JsonFeed.Framing.LINES : JsonFeed.Framing.UNKNOWN;
            }
        }
    }

    private boolean parse() {
        // Made on first need, since a pack never loads Jackson.
        if (parsers == null) {
            parsers = new JsonParsers(text, symbols, options, cells, outlet);
        }
        return parsers.readValue(new JsonFeed(text, framing));
    }

    /** Passes what may stand between values, and says whether one follows. */
    private boolean skipToValue() {
        while (!text.atEnd()) {
            int symbol = text.symbolAt(0);
            if (Signatures.isLineComment(text.bytes(), 0)) {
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
