package io.gridmate.formats.internal.read.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.gridmate.formats.Origin;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.io.IOException;
import java.util.function.Supplier;

/** The shapes that a top-level JSON value can have: a board, or a list of boards. */
final class JsonValueReader {
    private final JsonParser parser;
    private final Symbols symbols;
    private final ReadOptions.Game game;
    private final BoardSink sink;
    private final Supplier<JsonBoardReader> newBoard;
    private JsonBoardReader board;

    JsonValueReader(
            JsonParser parser,
            Symbols symbols,
            ReadOptions.Game game,
            BoardSink sink,
            Supplier<JsonBoardReader> newBoard) {
        this.parser = parser;
        this.symbols = symbols;
        this.game = game;
        this.sink = sink;
        this.newBoard = newBoard;
        this.board = newBoard.get();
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
            readBoard(0);
        }
    }

    /** The first tokens of an array show whether it is one board or many. */
    private void readArray() throws IOException {
        JsonToken element = parser.nextToken();
        if (element == JsonToken.START_ARRAY) {
            parser.nextToken();
            boolean oneBoard = board.rows().atCell()
                    || (parser.currentToken().isScalarValue() && parser.currentToken() != JsonToken.VALUE_STRING);
            board.readGrid(oneBoard ? 0 : 1, oneBoard ? board.rows()::readRowsFromFirstCell : board.rows()::readRows);
            emit();
            if (oneBoard) {
                return;
            }
            parser.nextToken();
        } else if (element != JsonToken.START_OBJECT && !atCoins()) {
            board.readGrid(0, board.rows()::readRows);
            emit();
            return;
        }
        for (JsonToken token = parser.currentToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            readBoard(1);
        }
    }

    private boolean atCoins() throws IOException {
        if (game != ReadOptions.Game.AUTO) {
            return game == ReadOptions.Game.ROW_AND_COINS && parser.currentToken() == JsonToken.VALUE_STRING;
        }
        return !symbols.takesAnySymbol()
                && !symbols.statesAnyOf("AaBb")
                && board.rows().atCoins();
    }

    /** Reads the board that starts at the current token, inside {@code depth} arrays. */
    private void readBoard(int depth) throws IOException {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            board.readFields(depth + 1);
        } else if (parser.currentToken() == JsonToken.START_ARRAY) {
            board.readGrid(depth, board::readGridField);
        } else if (atCoins()) {
            board.readCoins(depth);
        } else {
            parser.finishToken();
        }
        emit();
    }

    private void emit() {
        board.emit(sink);
        board = newBoard.get();
    }
}
