package io.gridmate.formats.internal.read.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.gridmate.engine.Board;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Problem;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The shapes that a top-level JSON value can have: a board, or a list of boards. */
final class JsonValueReader {
    private final JsonRowReader json;
    private final JsonParser parser;
    private final Symbols symbols;
    private final ReadOptions.Game game;
    private final BoardSink sink;

    /** What has been found of the current board. */
    private Optional<String> name = Optional.empty();

    private @Nullable Board grid;
    private @Nullable RowAndCoins coins;
    private @Nullable Problem problem;

    private interface Step {
        void run() throws IOException;
    }

    JsonValueReader(JsonRowReader json, Symbols symbols, ReadOptions.Game game, BoardSink sink) {
        this.json = json;
        this.parser = json.parser();
        this.symbols = symbols;
        this.game = game;
        this.sink = sink;
    }

    /** The name of the board being read, if it has come yet. */
    Optional<String> name() {
        return name;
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
            if (json.atOneSymbol()) {
                attempt(0, this::readCellsFromFirstCell);
                emit();
                return;
            }
            attempt(1, this::readRows);
            emit();
            parser.nextToken();
        } else if (element != JsonToken.START_OBJECT && !atCoins()) {
            attempt(0, this::readRows);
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
        return !symbols.takesAnySymbol() && !symbols.statesAnyOf("AaBb") && json.atCoins();
    }

    /** Reads the board that starts at the current token, inside {@code depth} arrays. */
    private void readBoard(int depth) throws IOException {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            readFields(depth + 1);
        } else if (parser.currentToken() == JsonToken.START_ARRAY) {
            attempt(depth, this::readGrid);
        } else if (atCoins()) {
            attempt(depth, this::readCoins);
        } else {
            parser.finishToken();
        }
        emit();
    }

    private void readFields(int depth) throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String field = parser.currentName();
            JsonToken value = parser.nextToken();
            if (field.equals("grid") && value != JsonToken.VALUE_NULL) {
                attempt(depth, this::readGrid);
            } else if (field.equals("cells") && value != JsonToken.VALUE_NULL && !value.isNumeric()) {
                attempt(depth, this::readCoins);
            } else if (field.equals("name") && (value == JsonToken.VALUE_STRING || value.isNumeric())) {
                name = Optional.of(parser.getText());
            } else {
                parser.skipChildren();
            }
        }
    }

    private void readGrid() throws IOException {
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            throw json.bad(ErrorCode.BAD_SHAPE, "\"grid\" is an array of rows, such as [\"..#\",\"#..\"]");
        }
        parser.nextToken();
        readRows();
    }

    private void readRows() throws IOException {
        admit(ReadOptions.Game.HUNTER);
        json.start(symbols);
        grid = json.finishGrid();
    }

    private void readCellsFromFirstCell() throws IOException {
        admit(ReadOptions.Game.HUNTER);
        json.start(symbols);
        json.finishRowOfCells();
        parser.nextToken();
        grid = json.finishGrid();
    }

    private void readCoins() throws IOException {
        admit(ReadOptions.Game.ROW_AND_COINS);
        coins = json.coins();
    }

    private void admit(ReadOptions.Game found) {
        if (grid != null || coins != null) {
            throw json.bad(ErrorCode.BAD_SHAPE, "an object holds one \"grid\" or one \"cells\", not more");
        } else if (game != ReadOptions.Game.AUTO && game != found) {
            throw json.bad(ErrorCode.WRONG_GAME, "the board is not of the game that --game names");
        }
    }

    /** Runs a step. If the board is bad, notes why and passes the tokens that lie deeper than {@code depth}. */
    private void attempt(int depth, Step step) throws IOException {
        try {
            step.run();
        } catch (BadBoard bad) {
            problem = problem == null ? bad.problem() : problem;
            while (parser.getParsingContext().getNestingDepth() > depth) {
                parser.nextToken();
            }
        }
    }

    private void emit() {
        if (problem == null && grid != null) {
            sink.grid(name, List.of(), grid);
        } else if (problem == null && coins != null) {
            sink.coins(name, List.of(), coins);
        } else {
            String shape = "a board is {\"grid\":[…]}, {\"cells\":\"…\"} or an array of rows, and this is none";
            sink.reject(
                    name,
                    Objects.requireNonNullElse(
                            problem, ErrorCode.BAD_SHAPE.at(json.text().line(), shape)));
        }
        name = Optional.empty();
        grid = null;
        coins = null;
        problem = null;
    }
}
