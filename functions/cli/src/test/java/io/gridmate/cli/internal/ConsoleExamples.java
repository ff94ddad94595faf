package io.gridmate.cli.internal;

import static io.gridmate.cli.internal.ExternalPrograms.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Runs the commands that a page of the manual shows, inside this JVM. */
public record ConsoleExamples(String page) {
    /** The matches of a pattern in the page. */
    public List<MatchResult> find(String pattern) throws IOException {
        return Pattern.compile(pattern, Pattern.DOTALL)
                .matcher(Files.readString(ROOT.resolve(page)))
                .results()
                .toList();
    }

    /** Each {@code console} block holds one command, perhaps fed by {@code printf}, and all that it prints. */
    public void assertEachPrintsWhatIsShown() throws IOException {
        List<MatchResult> examples = find("```console\n\\$ (?:printf '(.*?)' \\| )?(\\./gridmate .*?)\n(.*?)```");
        assertThat(examples).hasSameSizeAs(find("```console")).isNotEmpty();
        for (MatchResult example : examples) {
            String input = example.group(1) == null ? "" : example.group(1).replace("\\n", "\n");

            Run run = run(example.group(2), input, word -> word.startsWith("events/") ? ROOT.resolve(word) : word);

            assertThat(run.out() + run.err()).isEqualTo(example.group(3));
        }
    }

    /** Runs {@code ./gridmate ...}, with each word passed through {@code paths}. */
    public static Run run(String command, String input, Function<String, Object> paths) {
        return Run.withInput(
                input,
                Pattern.compile("'[^']*'|\\S+")
                        .matcher(command)
                        .results()
                        .skip(1)
                        .map(word -> paths.apply(word.group().replace("'", "")))
                        .toArray());
    }
}
