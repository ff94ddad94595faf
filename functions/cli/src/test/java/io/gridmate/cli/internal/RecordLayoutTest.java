package io.gridmate.cli.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the promise of docs/records.md that a cell can be reached by its offset. */
class RecordLayoutTest {
    private static final List<String> TABLES =
            List.of("walls", "partners", "winningStarts", "regions", "forced", "possible");
    private static final String DECOYS = "'name':'é\\',\\'partners\\':[\\'','tags':{'partners':'[\\'','rows':1},";

    /** Besides the usual rules, as many steps as a board may have, which need the unusual symbols. */
    static Stream<String> boards() {
        String open = "'grid':['......','..#...','......']";
        String manySteps =
                IntStream.rangeClosed(1, 16).mapToObj(step -> "1," + step).collect(Collectors.joining(";"));
        return Stream.of(
                open,
                open + ",'steps':'king','token':'0,0'",
                open + ",'steps':'" + manySteps + "'",
                "'grid':['....','....'],'walls':['|_..','..|.']");
    }

    @ParameterizedTest
    @MethodSource("boards")
    void everyRowOfEveryTableIsWhereTheManualSays(String fields) throws IOException {
        String line = Run.withInput(("{" + DECOYS + fields + "}").replace('\'', '"'), "analyze", "-", "--explain")
                .out();
        JsonNode record = new ObjectMapper().readTree(line);
        String bytes = new String(line.getBytes(UTF_8), ISO_8859_1);
        int rows = record.path("rows").asInt();
        int cols = record.path("cols").asInt();

        assertThat(record.path("partners").size()).as(line).isPositive();
        assertThat(line.replaceAll("\"(\\\\.|[^\"])*\"", "").strip()).doesNotContainAnyWhitespaces();
        record.path("steps")
                .fieldNames()
                .forEachRemaining(symbol -> assertThat(bytes).contains('"' + symbol + "\":["));
        for (String name : TABLES) {
            JsonNode table = record.has(name)
                    ? record.get(name)
                    : record.path("explanation").path(name);
            if (table.isArray()) {
                int bracket = bytes.indexOf('"' + name + "\":[\"") + name.length() + 3;
                assertThat(bytes.substring(0, bracket)).contains("\"rows\":" + rows + ",", "\"cols\":" + cols + ",");
                for (int row = 0; row < rows; row++) {
                    int first = bracket + 2 + row * (cols + 3);
                    assertThat(bytes.substring(first, first + cols))
                            .isEqualTo(table.get(row).asText());
                }
                assertThat(bytes.charAt(bracket + rows * (cols + 3))).isEqualTo(']');
            }
        }
    }
}
