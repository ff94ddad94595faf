package io.gridmate.formats.internal.read.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.gridmate.formats.Option;
import io.gridmate.formats.Origin;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.CoinRows;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.layout.Fields;
import java.io.IOException;

/** The shapes that a top-level JSON value can have: a board, or a list of boards. */
final class JsonValue {
    private final JsonParser parser;
    private final JsonFeed feed;
    private final ReadOptions options;
    private final BoardSink sink;
    private JsonBoard board;

    JsonValue(JsonParser parser, JsonFeed feed, ReadOptions options, BoardSink sink) {
        this.parser = parser;
        this.feed = feed;
        this.options = options;
        this.sink = sink;
        this.board = new JsonBoard(parser, feed, options);
    }

    /** The origin of the board being read. */
    Origin origin() {
        return board.origin();
    }

    void read() throws IOException {
        JsonToken first = parser.nextToken();
        if (first == JsonToken.START_ARRAY) {
            readArray();
        } else if (first != null) {
            readBoard();
        }
    }

    /** The first tokens of an array show whether it is one board or many. */
    private void readArray() throws IOException {
        JsonToken element = parser.nextToken();
        if (element == JsonToken.START_ARRAY) {
            JsonToken inner = parser.nextToken();
            if (inner.isScalarValue() && Fields.isOneCell(parser.getText(), options.alphabet())) {
                board.newGrid().readFromFirstCell();
                emit();
                return;
            }
            board.newGrid().readRows();
            emit();
            parser.nextToken();
        } else if (element != JsonToken.START_OBJECT && !atCoins()) {
            board.newGrid().readRows();
            emit();
            return;
        }
        for (JsonToken token = parser.currentToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            readBoard();
        }
    }

    private boolean atCoins() throws IOException {
        return parser.currentToken() == JsonToken.VALUE_STRING
                && (options.says(Option.GAME, "row-and-coins")
                        || (CoinRows.matches(parser.getText()) && CoinRows.areAllowed(options)));
    }

    private void readBoard() throws IOException {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            board.readFields();
        } else if (parser.currentToken() == JsonToken.START_ARRAY) {
            board.newGrid().read();
        } else if (parser.currentToken() == JsonToken.VALUE_STRING) {
            board.readCoins();
        }
        emit();
    }

    private void emit() {
        board.emit(sink);
        feed.startBoard();
        board = new JsonBoard(parser, feed, options);
    }
}
