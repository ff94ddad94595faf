package io.gridmate.formats.internal.read.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.gridmate.engine.Board;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Origin;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.cells.CoinRows;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.TextRow;
import io.gridmate.formats.internal.read.layout.Size;
import io.gridmate.formats.internal.record.TagsJson;
import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gathers one JSON board: its cells, name, tags and rules. They may come in any order, so it is judged at the end. */
final class JsonBoard {
    static final int LONGEST_TAGS = 1 << 16;

    private final JsonParser parser;
    private final JsonFeed feed;
    private final ReadOptions options;
    private final JsonRules rules;
    private Optional<String> name = Optional.empty();
    private Optional<String> tags = Optional.empty();
    private @Nullable JsonGrid grid;
    private @Nullable TextRow coins;
    private @Nullable BadBoard failure;
    private long width;
    private long height;

    JsonBoard(JsonParser parser, JsonFeed feed, ReadOptions options) {
        this.parser = parser;
        this.feed = feed;
        this.options = options;
        this.rules = new JsonRules(parser, feed, options.limits());
    }

    /** The board's name and tags, as far as they have come. */
    Origin origin() {
        return BoardSink.origin(name, tags);
    }

    void readFields() throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String field = parser.currentName();
            JsonToken value = parser.nextToken();
            switch (value == JsonToken.VALUE_NULL ? "" : field) {
                case "grid" -> newGrid().read();
                case "cells" -> readCoins();
                case "name" ->
                    name = value == JsonToken.VALUE_STRING || value.isNumeric() ? Optional.of(parser.getText()) : name;
                case "tags" -> tags = TagsJson.copy(parser, LONGEST_TAGS);
                case "width", "cols", "columns" -> width = wholeNumber();
                case "height", "rows" -> height = wholeNumber();
                case "steps", "token", "walls", "start" -> rules.read(field);
                default -> {}
            }
            parser.skipChildren();
        }
    }

    private long wholeNumber() throws IOException {
        return parser.currentToken().isScalarValue() && parser.getText().matches("\\d{1,9}(\\.0)?")
                ? (long) Double.parseDouble(parser.getText())
                : 0;
    }

    JsonGrid newGrid() {
        checkIsFirstGame();
        grid = new JsonGrid(parser, feed, options);
        return grid;
    }

    /** A number under this key only counts the cells of a grid. */
    void readCoins() throws IOException {
        if (parser.currentToken() == JsonToken.VALUE_STRING) {
            checkIsFirstGame();
            coins = new TextRow(feed.line(), parser.getText());
        } else if (!parser.currentToken().isNumeric()) {
            fail("\"cells\" is a string of A and B; a hunter board goes under \"grid\"");
        }
    }

    private void checkIsFirstGame() {
        if (grid != null || coins != null) {
            fail("an object holds one \"grid\" or one \"cells\", not more");
        }
    }

    private void fail(String cause) {
        failure = failure == null ? new BadBoard(ErrorCode.BAD_SHAPE, feed.line(), cause) : failure;
    }

    void emit(BoardSink sink) {
        sink.attempt(origin(), this::readUnder).ifPresent(reading -> reading.accept(sink));
    }

    private Consumer<BoardSink> readUnder(ReadOptions stated) {
        if (grid == null && coins == null) {
            fail("a board is {\"grid\":[…]}, {\"cells\":\"…\"} or an array of rows, and this is none");
        }
        if (failure != null) {
            throw failure;
        }
        ReadOptions own = rules.applyTo(stated);
        if (grid != null) {
            Board board = grid.toBoard(new Size(height, width, false, feed.line()), own);
            return sink -> sink.grid(origin(), rules.remarks(), board, rules.start());
        }
        TextRow text = Objects.requireNonNull(coins);
        RowAndCoins row = CoinRows.read(text.text(), text.line(), own);
        return sink -> sink.coins(origin(), rules.remarks(), row);
    }
}
