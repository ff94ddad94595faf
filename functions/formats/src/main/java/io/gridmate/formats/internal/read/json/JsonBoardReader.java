package io.gridmate.formats.internal.read.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.gridmate.engine.Board;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Problem;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.drawing.WallArt;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gathers one JSON board: its cells, name, tags and rules, or the first thing that is wrong with it. */
final class JsonBoardReader {
    private final JsonParser parser;
    private final JsonFeed feed;
    private final ReadOptions options;
    private final JsonRowReader rows;
    private final JsonRuleFields fields;
    private Optional<String> name = Optional.empty();
    private Optional<String> tags = Optional.empty();
    private boolean hasGrid;
    private @Nullable RowAndCoins coins;
    private @Nullable Problem problem;

    interface Step {
        void run() throws IOException;
    }

    JsonBoardReader(JsonParser parser, JsonFeed feed, ReadOptions options, JsonRowReader rows) {
        this.parser = parser;
        this.feed = feed;
        this.options = options;
        this.rows = rows;
        this.fields = new JsonRuleFields(parser, feed, options);
    }

    JsonRowReader rows() {
        return rows;
    }

    /** The board's name and tags, as far as they have come. */
    Origin origin() {
        return BoardSink.origin(name, tags);
    }

    /** Reads the fields of an object, which lie at this depth. */
    void readFields(int depth) throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String field = parser.currentName();
            JsonToken value = parser.nextToken();
            switch (value == JsonToken.VALUE_NULL ? "" : field) {
                case "grid" -> readGrid(depth, this::readGridField);
                case "tags" -> tags = feed.copyTags(parser);
                case "steps", "token", "walls", "start" -> attempt(depth, () -> fields.read(field));
                default -> {
                    if (field.equals("cells") && value != JsonToken.VALUE_NULL && !value.isNumeric()) {
                        readCoins(depth);
                    } else if (field.equals("name") && (value == JsonToken.VALUE_STRING || value.isNumeric())) {
                        name = Optional.of(feed.startOfString(parser, BoardSink.NAME_LENGTH));
                    }
                    parser.skipChildren();
                }
            }
        }
    }

    void readGridField() throws IOException {
        if (parser.currentToken() == JsonToken.VALUE_STRING) {
            rows.readLines();
        } else if (parser.currentToken() == JsonToken.START_ARRAY) {
            parser.nextToken();
            rows.readRows();
        } else {
            throw rows.bad(ErrorCode.BAD_SHAPE, "\"grid\" is an array of rows, such as [\"..#\",\"#..\"]");
        }
    }

    /** Reads a grid that ends at this depth, by one of the row reader's methods. */
    void readGrid(int depth, Step reader) throws IOException {
        attempt(depth, () -> {
            admit(ReadOptions.Game.HUNTER);
            reader.run();
            hasGrid = true;
        });
    }

    void readCoins(int depth) throws IOException {
        attempt(depth, () -> {
            admit(ReadOptions.Game.ROW_AND_COINS);
            coins = rows.readCoins();
        });
    }

    private void admit(ReadOptions.Game found) {
        if (hasGrid || coins != null) {
            throw rows.bad(ErrorCode.BAD_SHAPE, "an object holds one \"grid\" or one \"cells\", not more");
        } else if (options.game() != ReadOptions.Game.AUTO && options.game() != found) {
            throw rows.bad(ErrorCode.WRONG_GAME, "the board is not of the game that --game names");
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

    void emit(BoardSink sink) {
        try {
            rows.checkSymbols(fields.rules());
            if (problem != null) {
                reject(sink, problem);
            } else if (hasGrid) {
                Board board = rows.toBoard(fields);
                sink.grid(origin(), fields.doubts(), board);
            } else if (coins != null) {
                if (fields.hasOwnRules()) {
                    fields.doubt(ErrorCode.IGNORED_FIELD, "steps, a token and walls do not apply to row and coins");
                }
                sink.coins(origin(), fields.doubts(), coins);
            } else {
                throw rows.bad(
                        ErrorCode.BAD_SHAPE,
                        "a board is {\"grid\":[…]}, {\"cells\":\"…\"} or an array of rows, and this is none");
            }
        } catch (BadBoard bad) {
            reject(sink, bad.problem());
        }
    }

    private void reject(BoardSink sink, Problem cause) {
        sink.reject(origin(), rows.looksLikeArt() ? WallArt.withAdvice(cause) : cause);
    }
}
