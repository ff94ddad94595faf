package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the readers to the tables in {@code forms/}, which explain their own notation. */
class FormsTest {
    static final Path TABLES =
            Path.of(System.getProperty("gridmate.root", "."), "functions/formats/src/test/resources/forms");

    static Stream<Arguments> forms() throws IOException {
        List<Arguments> forms = new ArrayList<>();
        try (Stream<Path> tables = Files.list(TABLES)) {
            for (Path table : tables.filter(path -> path.toString().endsWith(".txt"))
                    .sorted()
                    .toList()) {
                String behaviour = "";
                for (String line : Files.readAllLines(table)) {
                    if (line.startsWith("| ")) {
                        String[] fields = line.substring(2).split(" \\| ");
                        String options = fields.length > 2 ? fields[2] : "";
                        forms.add(Arguments.of(behaviour, fields[0], fields[1], options));
                    } else if (!line.isEmpty()) {
                        behaviour = line;
                    }
                }
            }
        }
        return forms.stream();
    }

    static byte[] bytesOf(String written) {
        return spaced(written).translateEscapes().getBytes(UTF_8);
    }

    private static String spaced(String written) {
        return written.replace('␣', ' ');
    }

    @ParameterizedTest(name = "{0}: {1} {3}")
    @MethodSource("forms")
    void eachFormGivesItsReadingsAndEachSuggestionWorks(
            String behaviour, String content, String expected, String options) {
        assertThat(String.join(" + ", Readings.of(bytesOf(content), Readings.options(spaced(options)))))
                .as("%s: %s %s", behaviour, content, options)
                .isEqualTo(expected);
        Readings.assertSuggestionsWork(bytesOf(content), Readings.options(spaced(options)));
    }
}
