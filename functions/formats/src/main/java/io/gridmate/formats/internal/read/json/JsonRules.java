package io.gridmate.formats.internal.read.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Walls;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.formats.Problem;
import io.gridmate.formats.internal.options.OptionValues;
import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.TextRows;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The fields {@code steps}, {@code token}, {@code walls} and {@code start} of a JSON board, in every spelling that a
 * record, a job or a flag uses. A value that could not be a rule at all is another program's data, and gets a warning.
 * Anything between is rejected.
 */
final class JsonRules {
    private static final Pattern LIKE_STEPS =
            Pattern.compile("\\s*[\\p{L}-]*\\s*|[-+\\d\\s()\\[\\]]*[,;][-+\\d\\s,;()\\[\\]]*");
    private static final Pattern LIKE_CELL =
            Pattern.compile("[\\s(\\[]*-?\\d+\\s*[,;\\s]\\s*-?\\d+[\\s)\\]]*|\\p{L}\\d{0,2}|\\d{1,2}");
    private static final Set<String> COORDINATES = Set.of("row", "col", "column", "r", "c", "x", "y", "i", "j");
    private static final Pattern WALL_ROW = Pattern.compile("[.|_+]+");

    /** No rule but a table of walls has more values than this. */
    private static final int MOST_VALUES = 256;

    private final JsonParser parser;
    private final JsonFeed feed;
    private final SizeLimits limits;
    private final Map<Option, String> own = new EnumMap<>(Option.class);
    private final Map<String, Problem> remarks = new LinkedHashMap<>();
    private Optional<Walls> walls = Optional.empty();
    private @Nullable BadBoard failure;
    private int valuesLeft;

    JsonRules(JsonParser parser, JsonFeed feed, SizeLimits limits) {
        this.parser = parser;
        this.feed = feed;
        this.limits = limits;
    }

    List<Problem> remarks() {
        return List.copyOf(remarks.values());
    }

    Optional<Cell> start() {
        return Optional.ofNullable(own.get(Option.START)).map(OptionValues::toCell);
    }

    /** The options with the board's own rules. Where both speak they must agree, since either could be meant. */
    ReadOptions applyTo(ReadOptions options) {
        if (failure != null) {
            throw failure;
        } else if (own.isEmpty() && walls.isEmpty()) {
            return options;
        }
        Options merged = options.stated();
        for (Map.Entry<Option, String> rule : own.entrySet()) {
            String stated = merged.value(rule.getKey()).orElse(rule.getValue());
            if (!stated.equals(rule.getValue())) {
                String key = rule.getKey().key();
                String cause =
                        "the board's own \"" + key + "\" is " + rule.getValue() + ", but --" + key + " is " + stated;
                throw new BadBoard(ErrorCode.IGNORED_OPTION, feed.line(), cause).mendedBy(own);
            }
            try {
                merged = merged.with(rule.getKey(), rule.getValue());
            } catch (IllegalArgumentException clash) {
                throw new BadBoard(ErrorCode.BAD_OPTION, feed.line(), String.valueOf(clash.getMessage()));
            }
        }
        ReadOptions ruled = ReadOptions.of(merged);
        return walls.isEmpty() ? ruled : ruled.with(walls.get());
    }

    /** Takes the field whose value the parser stands on, and passes that value. */
    void read(String field) throws IOException {
        Option option = Option.named(field).orElseThrow();
        valuesLeft = MOST_VALUES;
        try {
            Object value = option == Option.WALLS && parser.isExpectedStartArrayToken() ? readWallRows() : readValue();
            Optional<String> spelled = valuesLeft < 0 ? Optional.empty() : spell(option, value);
            if (spelled.isPresent()) {
                own.put(
                        option,
                        Options.defaults()
                                .with(option, spelled.get())
                                .value(option)
                                .orElseThrow());
            } else if (!(value instanceof Walls) && !List.of().equals(value)) {
                String cause = "the board's \"" + field + "\" was passed over, since it cannot be a rule of the game";
                remarks.put(field, ErrorCode.IGNORED_FIELD.at(feed.line(), cause));
            }
        } catch (IllegalArgumentException wrong) {
            String cause = "in the board's \"" + field + "\": " + wrong.getMessage();
            fail(new BadBoard(option == Option.WALLS ? ErrorCode.BAD_WALLS : ErrorCode.BAD_OPTION, feed.line(), cause));
        }
    }

    private void fail(BadBoard cause) {
        failure = failure == null ? cause : failure;
    }

    /** The value as a flag would spell it, or nothing if it could not be this rule at all. */
    private static Optional<String> spell(Option option, Object value) {
        return switch (option) {
            case STEPS -> spellSteps(value);
            case WALLS -> spellWalls(value);
            default -> spellCell(value, option == Option.TOKEN);
        };
    }

    private static Optional<String> spellSteps(Object value) {
        if (value instanceof String text) {
            return Optional.of(text).filter(LIKE_STEPS.asMatchPredicate());
        }
        Collection<?> items =
                value instanceof Map<?, ?> legend ? legend.values() : value instanceof List<?> list ? list : List.of();
        boolean legend = !(value instanceof Map) || items.stream().allMatch(List.class::isInstance);
        return items.isEmpty() || !legend || items.stream().anyMatch(Map.class::isInstance)
                ? Optional.empty()
                : Optional.of(items.stream().map(JsonRules::joined).collect(Collectors.joining(";")));
    }

    private static Optional<String> spellWalls(Object value) {
        if (value instanceof List<?> items && !items.isEmpty()) {
            throw new IllegalArgumentException("walls are an array with a string of . | _ and + for each row");
        }
        return Optional.of(value.toString()).filter(word -> !(value instanceof Walls) && Values.isTruth(word));
    }

    private static Optional<String> spellCell(Object value, boolean mayBeSymbol) {
        if (value instanceof Map<?, ?> fields && fields.keySet().equals(Set.of("row", "col"))) {
            return Optional.of(fields.get("row") + "," + fields.get("col"));
        } else if (value instanceof Map<?, ?> fields && fields.keySet().stream().anyMatch(COORDINATES::contains)) {
            throw new IllegalArgumentException("a cell is {\"row\":0,\"col\":1}, [0,1] or \"0,1\"");
        } else if (value instanceof List<?> items) {
            return items.isEmpty() ? Optional.empty() : Optional.of(joined(items));
        }
        String text = value.toString();
        return Optional.of(text)
                .filter(any -> LIKE_CELL.matcher(text).matches() || (mayBeSymbol && Values.isOneSymbol(text)));
    }

    private static String joined(Object item) {
        return item instanceof List<?> parts
                ? parts.stream().map(String::valueOf).collect(Collectors.joining(","))
                : String.valueOf(item);
    }

    /** The value as maps, lists and text. Of a large one, only the start is kept. */
    private Object readValue() throws IOException {
        valuesLeft--;
        if (parser.isExpectedStartArrayToken()) {
            List<Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                keep(readValue(), items::add);
            }
            return items;
        } else if (parser.isExpectedStartObjectToken()) {
            Map<String, Object> fields = new LinkedHashMap<>();
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String key = parser.currentName();
                parser.nextToken();
                keep(readValue(), item -> fields.put(key, item));
            }
            return fields;
        }
        valuesLeft -= parser.getTextLength() / MOST_VALUES;
        return parser.getText();
    }

    private void keep(Object item, Consumer<Object> container) {
        if (valuesLeft >= 0) {
            container.accept(item);
        }
    }

    /** A table of walls, or else a list of what is not a row of one. */
    private Object readWallRows() throws IOException {
        List<String> rows = new ArrayList<>();
        long cells = 0;
        List<Object> others = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (parser.currentToken() != JsonToken.VALUE_STRING
                    || !WALL_ROW.matcher(parser.getText()).matches()) {
                others = List.of(parser.currentToken());
                parser.skipChildren();
            } else if (cells > limits.mostText()) {
                fail(limits.tooLittleHeap("the table of walls", feed.line()));
            } else {
                rows.add(parser.getText());
                cells += parser.getTextLength() + TextRows.ROW_BYTES;
            }
        }
        if (rows.isEmpty() || !others.isEmpty()) {
            return others;
        }
        walls = Optional.of(Walls.of(rows));
        return walls.get();
    }
}
