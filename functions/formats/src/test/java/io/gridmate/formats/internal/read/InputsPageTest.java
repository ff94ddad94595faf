package io.gridmate.formats.internal.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.formats.ErrorCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds docs/inputs.md to the code. */
class InputsPageTest {
    private static final Path ROOT = Path.of(System.getProperty("gridmate.root"));

    private static List<String> firstCells(String section) throws IOException {
        String page = Files.readString(ROOT.resolve("docs/inputs.md"));
        String text = page.substring(page.indexOf("## " + section)).split("\n## ", 2)[0];
        return Pattern.compile("(?m)^\\| `([^|]+)` \\|")
                .matcher(text)
                .results()
                .flatMap(match -> Stream.of(match.group(1).split("`, `")))
                .toList();
    }

    @Test
    void thePageListsExactlyTheCodes() throws IOException {
        assertThat(firstCells("Codes"))
                .containsExactlyInAnyOrderElementsOf(
                        Arrays.stream(ErrorCode.values()).map(ErrorCode::code).toList());
    }

    @Test
    void eachSpellingOfAHeaderOnThePageIsRead() throws IOException {
        assertThat(firstCells("Headers"))
                .isNotEmpty()
                .allSatisfy(header -> assertThat(Readings.of(header + "\n#...#\n..#..\n#...."))
                        .singleElement()
                        .asString()
                        .startsWith("#...#/..#../#...."));
    }

    @Test
    void everySampleBoardIsReadWithoutAWarning() throws IOException {
        try (Stream<Path> samples = Files.list(ROOT.resolve("events/boards"))) {
            assertThat(samples)
                    .isNotEmpty()
                    .allSatisfy(sample -> assertThat(
                                    Readings.of(Files.readAllBytes(sample), Readings.options("strict=true")))
                            .noneMatch(reading -> reading.contains("!")));
        }
    }
}
