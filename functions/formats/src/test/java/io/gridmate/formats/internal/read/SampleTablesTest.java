package io.gridmate.formats.internal.read;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gridmate.formats.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files as NumPy, pandas, R and spreadsheets save them. {@code tables/cases.json} gives each one's right reading. */
class SampleTablesTest {
    private static final Path TABLES = FormsTest.TABLES.resolveSibling("tables");

    static Stream<JsonNode> cases() throws IOException {
        return new ObjectMapper()
                .readTree(TABLES.resolve("cases.json").toFile())
                .valueStream();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void eachFileGivesItsBoardOrNamesTheCause(JsonNode sample) throws IOException {
        Options options = Options.defaults();
        JsonNode flags = sample.path("options");
        for (int i = 0; i < flags.size(); i += 2) {
            options = options.with(
                    flags.get(i).asText().substring(2), flags.get(i + 1).asText());
        }
        byte[] file = Files.readAllBytes(TABLES.resolve(sample.get("file").asText()));
        JsonNode expected = sample.get("expect").get(0);

        assertThat(Readings.of(file, options)).hasSize(1);
        if (expected.has("rejected")) {
            assertThat(Readings.message(file, options))
                    .contains(expected.get("rejected").asText());
        } else {
            assertThat(Readings.of(file, options).get(0).replaceAll(" \\?.*", ""))
                    .isEqualTo(expected.valueStream().map(JsonNode::asText).collect(Collectors.joining("/")));
        }
    }
}
