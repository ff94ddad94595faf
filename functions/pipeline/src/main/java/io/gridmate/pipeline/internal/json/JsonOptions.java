package io.gridmate.pipeline.internal.json;

import io.gridmate.engine.Cell;
import io.gridmate.formats.internal.read.ReadOptions;
import io.gridmate.pipeline.internal.analysis.AnalysisOptions;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The options of {@code analyze}, given as the fields of a request under the same names. */
public final class JsonOptions {
    public static final List<String> NAMES =
            Stream.concat(ReadOptions.NAMES.stream(), Stream.of("start")).toList();

    private JsonOptions() {}

    /** Throws IllegalArgumentException for a wrong value. Either of {@code free} and {@code trap} replaces both defaults. */
    public static AnalysisOptions read(Json request, ReadOptions defaults) {
        boolean ownSymbols = request.has("free") || request.has("trap");
        ReadOptions reading = ownSymbols ? defaults.withSymbols(Optional.empty(), Optional.empty()) : defaults;
        for (String name : ReadOptions.NAMES) {
            Json field = request.get(name);
            boolean repeats = field.isList() && (name.equals("include") || name.equals("exclude"));
            for (Json value : repeats ? field.items() : List.of(field)) {
                if (value.isPresent()) {
                    reading = reading.with(name, value.is(true) || value.is(false) ? value.toString() : value.text());
                }
            }
        }
        return new AnalysisOptions(
                reading, request.has("start") ? Optional.of(cell(request.get("start"))) : Optional.empty());
    }

    /** The fields that {@link #read} turns back into these options, limits aside. */
    public static Json write(AnalysisOptions options) {
        ReadOptions reading = options.reading();
        return Json.object()
                .with("free", reading.free())
                .with("trap", reading.trap())
                .with("game", reading.game().name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .with("header", reading.header().name().toLowerCase(Locale.ROOT))
                .with("strict", reading.strict())
                .with("include", reading.include())
                .with("exclude", reading.exclude())
                .with("start", options.start().map(cell -> List.of(cell.row(), cell.col())));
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
}
