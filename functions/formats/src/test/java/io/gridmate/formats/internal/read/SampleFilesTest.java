package io.gridmate.formats.internal.read;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gridmate.formats.Options;
import io.gridmate.formats.Reading;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Files as people and programs save them. {@code samples/README.md} explains the cases. */
class SampleFilesTest {
    static final Path SAMPLES = FormsTest.TABLES.resolveSibling("samples");

    static Stream<Arguments> cases() throws IOException {
        List<Arguments> cases = new ArrayList<>();
        try (Stream<Path> folders = Files.list(SAMPLES)) {
            for (Path folder : folders.filter(Files::isDirectory).sorted().toList()) {
                for (JsonNode sample :
                        new ObjectMapper().readTree(folder.resolve("cases.json").toFile())) {
                    cases.add(Arguments.of(folder.resolve(sample.get("file").asText()), sample));
                }
            }
        }
        return cases.stream();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void eachFileGivesItsBoardsOrNamesTheCause(Path path, JsonNode sample) throws IOException {
        Options options = optionsOf(sample.path("options"));
        byte[] file = Files.readAllBytes(path);
        List<String> expected =
                sample.get("expect").valueStream().map(SampleFilesTest::brief).toList();
        List<Reading> readings = Readings.all(new ByteArrayInputStream(file), options);
        List<String> found = readings.stream()
                .map(reading -> reading instanceof Reading.Hunter hunter ? Readings.brief(hunter.board()) : "!")
                .toList();

        if (sample.has("may_refuse") && found.contains("!")) {
            assertThat(found).filteredOn(board -> !board.equals("!")).isSubsetOf(expected);
        } else {
            assertThat(found).isEqualTo(expected);
        }
        List<String> causes = sample.get("expect").findValuesAsText("rejected");
        for (int at = 0; at < causes.size(); at++) {
            assertThat(Readings.problems(file, options).get(at).message()).contains(causes.get(at));
        }
        Readings.assertSuggestionsWork(file, options);
    }

    private static String brief(JsonNode expected) {
        return expected.has("rejected")
                ? "!"
                : expected.valueStream().map(JsonNode::asText).collect(Collectors.joining("/"));
    }

    private static Options optionsOf(JsonNode flags) {
        Options options = Options.defaults();
        for (int at = 0; at < flags.size(); at += 2) {
            options = options.with(
                    flags.get(at).asText().substring(2), flags.path(at + 1).asText("true"));
        }
        return options;
    }
}
