package io.gridmate.formats.internal.read.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.gridmate.engine.Board;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardBuilder;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.io.IOException;
import java.util.stream.IntStream;

/** Turns a parser's rows and cells into boards. */
record JsonRowReader(JsonParser parser, TextInput text, BoardBuilder cells) {

    void start(Symbols symbols) {
        text.restartLength();
        cells.start(symbols);
    }

    /** Reads the rest of an array of rows, the current token first. A row is a string, or an array of cells. */
    Board finishGrid() throws IOException {
        for (JsonToken token = parser.currentToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (token == JsonToken.VALUE_STRING) {
                addString();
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
        if (parser.currentToken() != JsonToken.VALUE_STRING || parser.getTextLength() > 3) {
            return false;
        }
        IntStream symbols = parser.getText().codePoints();
        return symbols.filter(c -> !Characters.isSelector(c)).count() <= 1;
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
        addString();
        return cells.toCoins();
    }

    BadBoard bad(ErrorCode code, String cause) {
        return new BadBoard(code, text.line(), cause);
    }

    private void addString() throws IOException {
        char[] row = parser.getTextCharacters();
        int end = parser.getTextOffset() + parser.getTextLength();
        for (int at = parser.getTextOffset(); at < end; ) {
            int symbol = Character.codePointAt(row, at, end);
            cells.addUnlessEdge(symbol);
            at += Character.charCount(symbol);
        }
    }
}
