package io.gridmate.pipeline.analysis;

import io.gridmate.engine.Cell;
import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.json.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Options as the fields of a job or a direct invocation, under their own names. */
public final class JsonOptions {
    public static final List<String> NAMES =
            Stream.of(Option.values()).map(Option::key).toList();

    private JsonOptions() {}

    /** The options that the request states. Throws IllegalArgumentException for a wrong value. */
    public static Options read(Json request) {
        Options options = Options.defaults();
        for (Option option : Option.values()) {
            Json field = request.get(option.key());
            for (Json value : option.kind() == Option.Kind.LIST && field.isList() ? field.items() : List.of(field)) {
                if (value.isPresent()) {
                    options = with(options, option, value);
                }
            }
        }
        return options;
    }

    /** The fields that {@link #read} turns back into these options. */
    public static Json write(Options options) {
        Json request = Json.object();
        for (Map.Entry<Option, List<String>> stated : options.stated().entrySet()) {
            Option option = stated.getKey();
            request = request.with(
                    option.key(),
                    switch (option.kind()) {
                        case SWITCH -> options.isOn(option);
                        case VALUE -> stated.getValue().get(0);
                        case LIST -> stated.getValue();
                    });
        }
        return request;
    }

    /** Reads {@code {"row":1,"col":2}}, {@code [1,2]} or {@code "1,2"}. */
    public static Cell cell(Json json) {
        if (!json.names().isEmpty()) {
            return new Cell(json.get("row").smallNumber(), json.get("col").smallNumber());
        }
        String[] halves = json.toString().split("[\\[\\]\", ]+", -1);
        if (halves.length != 4 || !halves[1].matches("-?\\d{1,9}") || !halves[2].matches("-?\\d{1,9}")) {
            throw new IllegalArgumentException("a cell is {\"row\":1,\"col\":2}, [1,2] or \"1,2\", not " + json);
        }
        return new Cell(Integer.parseInt(halves[1]), Integer.parseInt(halves[2]));
    }

    /** The message ends up in logs and reports, so it leaves out the value, which may be a caller's own secret. */
    private static Options with(Options others, Option option, Json value) {
        try {
            return others.with(option, text(option, value));
        } catch (IllegalArgumentException quotingTheValue) {
            throw new IllegalArgumentException('"' + option.key()
                    + "\" has a wrong value, or contradicts another option. " + option.description());
        }
    }

    private static String text(Option option, Json value) {
        if (option == Option.START || (option == Option.TOKEN && (value.isList() || value.has("row")))) {
            Cell cell = cell(value);
            return cell.row() + "," + cell.col();
        }
        return value.is(true) || value.is(false) ? value.toString() : value.text();
    }
}
