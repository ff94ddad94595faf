package io.gridmate.formats.internal.read;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.gridmate.engine.Board;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.formats.ErrorCode;
import java.io.IOException;
import java.io.Writer;

/** Turns a parser's rows and cells into boards. */
final class JsonCells {
    private final JsonParser parser;
    private final Text text;
    private final Cells cells;
    private final Writer rowWriter = new RowWriter();

    JsonCells(JsonParser parser, Text text, Cells cells) {
        this.parser = parser;
        this.text = text;
        this.cells = cells;
    }

    JsonParser parser() {
        return parser;
    }

    void start(Symbols symbols) {
        text.restartLength();
        cells.start(symbols);
    }

    /** Reads the rest of an array of rows, the current token first. A row is a string, or an array of cells. */
    Board finishGrid() throws IOException {
        for (JsonToken token = parser.currentToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (token == JsonToken.VALUE_STRING) {
                parser.getText(rowWriter);
                cells.endRow();
            } else if (token == JsonToken.START_ARRAY) {
                parser.nextToken();
                finishRowOfCells();
            } else {
                throw bad(ErrorCode.BAD_SHAPE, "a row is a string such as \"..#\", or an array of cells");
            }
        }
        if (cells.rows() == 0) {
            throw bad(ErrorCode.EMPTY, "the grid is empty");
        }
        return cells.toBoard();
    }

    /** Reads the rest of an array of cells, the current token first. */
    void finishRowOfCells() throws IOException {
        for (JsonToken token = parser.currentToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (!atOneSymbol()) {
                throw bad(ErrorCode.BAD_SHAPE, "a cell is one symbol, such as \".\" or 0");
            }
            cells.add(parser.getText().isEmpty() ? ' ' : parser.getText().codePointAt(0));
        }
        cells.endRow();
    }

    /** Whether the current token can be a cell. An empty string counts as a space, as an empty CSV field does. */
    boolean atOneSymbol() throws IOException {
        if (parser.currentToken().isNumeric()) {
            String number = parser.getText();
            return number.length() == 1 || (number.length() == 3 && number.endsWith(".0"));
        }
        return parser.currentToken() == JsonToken.VALUE_STRING
                && parser.getTextLength() <= 3
                && parser.getText()
                                .codePoints()
                                .filter(c -> !Characters.isSelector(c))
                                .count()
                        <= 1;
    }

    /** Whether the current token is a string that starts as a row of A and B does. */
    boolean atCoins() throws IOException {
        if (parser.currentToken() != JsonToken.VALUE_STRING || parser.getTextLength() < 2) {
            return false;
        }
        char[] row = parser.getTextCharacters();
        int first = parser.getTextOffset();
        return Symbols.COINS.meaning(row[first]) != 0 && Symbols.COINS.meaning(row[first + 1]) != 0;
    }

    RowAndCoins coins() throws IOException {
        if (parser.currentToken() != JsonToken.VALUE_STRING) {
            throw bad(ErrorCode.BAD_SHAPE, "\"cells\" is a string of A and B; a hunter board goes under \"grid\"");
        }
        start(Symbols.COINS);
        parser.getText(rowWriter);
        return cells.toCoins();
    }

    BadBoard bad(ErrorCode code, String cause) {
        return new BadBoard(code, text.line(), cause);
    }

    /** Takes a string from the parser in pieces, so that a long row is never copied whole. */
    private final class RowWriter extends Writer {
        private char highSurrogate;

        @Override
        public void write(char[] piece, int offset, int length) {
            for (int at = offset; at < offset + length; at++) {
                char unit = piece[at];
                if (Character.isHighSurrogate(unit)) {
                    highSurrogate = unit;
                } else if (Character.isSurrogatePair(highSurrogate, unit)) {
                    cells.addUnlessEdge(Character.toCodePoint(highSurrogate, unit));
                    highSurrogate = 0;
                } else {
                    cells.addUnlessEdge(unit);
                }
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
