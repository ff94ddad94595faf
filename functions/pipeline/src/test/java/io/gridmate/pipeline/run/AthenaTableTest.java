package io.gridmate.pipeline.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Walls;
import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Problem;
import io.gridmate.formats.Reading;
import io.gridmate.formats.RecordWriter;
import io.gridmate.formats.Result;
import io.gridmate.formats.Warning;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Athena cannot run here, so this holds its table to the records that are really written. */
class AthenaTableTest {
    private static final Origin ORIGIN = new Origin("a.txt", 0, Optional.of("hall"));
    private static final List<Warning> WARNINGS = List.of(new Warning("odd", "words"));

    /** The objects whose keys are data. */
    private static final Map<String, String> MAPS =
            Map.of("tags", "map<string,string>", "steps", "map<string,array<int>>");

    @Test
    void theTableHasAColumnOfTheRightShapeForEveryFieldAndNoOther() throws IOException {
        Set<String> written = new HashSet<>();
        Reading ruled = new Reading.Hunter(
                new Origin("a.txt", 0, Optional.empty(), Optional.of("{\"traps\":0.1}")),
                List.of(),
                Board.of("..").withToken(new Cell(0, 0)).withWalls(Walls.of("..")));
        for (Result result : List.of(
                new Analyzer(Options.defaults().with(Option.EXPLAIN, "true")).solve(ruled),
                new Result.Hunter(ORIGIN, WARNINGS, Hunter.solve(Board.of("."))),
                new Result.Coins(ORIGIN, WARNINGS, new RowAndCoins("AB")),
                new Result.Rejected(ORIGIN, new Problem("odd", "line 1: words", OptionalLong.of(1))))) {
            ByteArrayOutputStream line = new ByteArrayOutputStream();
            RecordWriter.write(result, line);
            new ObjectMapper()
                    .readTree(line.toByteArray())
                    .properties()
                    .forEach(field -> written.add(
                            column(field.getKey()) + " " + MAPS.getOrDefault(field.getKey(), type(field.getValue()))));
        }

        List<String> declared =
                Files.readAllLines(Path.of(System.getProperty("gridmate.root"), "infra", "athena.sql")).stream()
                        .filter(line -> line.startsWith("  `"))
                        .map(line -> line.strip().replaceAll(",$", "").replace("bigint", "int"))
                        .toList();

        assertThat(declared).containsExactlyInAnyOrderElementsOf(written);
    }

    private static String column(String key) {
        return "`" + key.toLowerCase(Locale.ROOT) + "`";
    }

    private static String type(JsonNode value) {
        if (value.isObject()) {
            return value.properties().stream()
                    .map(field -> column(field.getKey()) + ":" + type(field.getValue()))
                    .collect(Collectors.joining(",", "struct<", ">"));
        }
        return value.isArray()
                ? "array<" + type(value.get(0)) + ">"
                : value.isTextual() ? "string" : value.isBoolean() ? "boolean" : "int";
    }
}
