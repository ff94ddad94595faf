package io.gridmate.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the commands of the pages on rules and records as they stand there. */
class RulesPagesTest {
    private static final Path ROOT = Path.of(System.getProperty("gridmate.root"));
    private static final Pattern EXAMPLE =
            Pattern.compile("```console\n\\$ (?:printf '(.*?)' \\| )?\\./gridmate (.*?)\n(.*?)```", Pattern.DOTALL);

    @ParameterizedTest
    @ValueSource(strings = {"rules.md", "records.md"})
    void theCommandsPrintWhatThePageShows(String name) throws IOException {
        String page = Files.readString(ROOT.resolve("docs").resolve(name));
        List<MatchResult> examples = EXAMPLE.matcher(page).results().toList();

        assertThat(examples).isNotEmpty().hasSize(page.split("```console", -1).length - 1);
        for (MatchResult example : examples) {
            String input = example.group(1) == null ? "" : example.group(1).replace("\\n", "\n");
            Object[] words = Stream.of(example.group(2).split(" ", -1))
                    .map(word -> word.startsWith("events/") ? ROOT.resolve(word) : word)
                    .toArray();

            assertThat(Run.withInput(input, words).out().stripTrailing())
                    .isEqualTo(example.group(3).stripTrailing());
        }
    }
}
