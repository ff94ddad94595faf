package io.gridmate.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gridmate.engine.Board;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Strategy;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordWriterTest {
    @Property(tries = 300, seed = "20261230")
    void anyTextComesBackFromAJsonParser(@ForAll String text, @ForAll @StringLength(max = 9000) String filler)
            throws IOException {
        Origin origin = new Origin(text, Long.MAX_VALUE, Optional.of("n".repeat(filler.length())));
        Problem problem = new Problem("empty", filler, OptionalLong.empty(), List.of(Map.of(text, "\"\\\u202e")));

        String line = written(new Result.Rejected(origin, problem));

        JsonNode record = new ObjectMapper().readTree(line);
        assertThat(record.get("source").asText()).isEqualTo(text);
        assertThat(record.get("index").asLong()).isEqualTo(Long.MAX_VALUE);
        assertThat(record.get("name").asText()).isEqualTo(origin.name().orElseThrow());
        assertThat(record.at("/error/message").asText()).isEqualTo(filler);
        assertThat(record.at("/error/suggestions/0").get(text).asText()).isEqualTo("\"\\\u202e");
        assertThat(line).isEqualTo(ControlCharacters.escape(line.strip()) + "\n");
    }

    @ParameterizedTest
    @CsvSource({"1,1", "3,8211", "3,8212", "2,20000", "9000,1"})
    void tablesOfAnyShapeOutgrowTheBufferWhole(int rows, int cols) throws IOException {
        long[] free = new Random(cols).longs(rows * cols / 64 + 1).toArray();
        Strategy strategy = Hunter.solve(Board.fromBits(rows, cols, free));

        String line = written(new Result.Hunter(new Origin("a", 0, Optional.empty()), List.of(), strategy));

        Strategy stored = GameFiles.readStrategy(new ByteArrayInputStream(line.getBytes(UTF_8)), 0);
        assertThat(stored.board()).isEqualTo(strategy.board());
    }

    private static String written(Result result) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        RecordWriter.write(result, out);
        return out.toString(UTF_8);
    }
}
