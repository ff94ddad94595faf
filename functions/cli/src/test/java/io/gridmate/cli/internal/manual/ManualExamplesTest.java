package io.gridmate.cli.internal.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.manual.ConsoleExamples.Example;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every {@code console} block of the manual, except those that need a deployed stack. */
class ManualExamplesTest {
    /** A block needs a stack if a command runs an AWS tool or a command for a stack, or names a stack's address. */
    private static final Pattern NEEDS_A_STACK = Pattern.compile(
            "\\b(aws|sam) |infra/localstack|gridmate (upload|status|job|doctor)\\b|s3://|API_URL|ApiUrl");

    static List<ManualPage> pagesWithExamples() throws IOException {
        List<ManualPage> pages = new ArrayList<>();
        for (ManualPage page : ManualPage.all()) {
            if (!examplesOn(page).isEmpty()) {
                pages.add(page);
            }
        }
        assertThat(pages).contains(new ManualPage("README.md"), new ManualPage("docs/commands.md"));
        return pages;
    }

    private static List<Example> examplesOn(ManualPage page) throws IOException {
        return page.find("```console\n(.*?)```").stream()
                .map(block -> Example.in(block.group(1)))
                .filter(block -> block.stream().map(Example::command).noneMatch(NEEDS_A_STACK.asPredicate()))
                .flatMap(List::stream)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("pagesWithExamples")
    void theCommandsPrintWhatThePageShows(ManualPage page, @TempDir Path folder)
            throws IOException, InterruptedException {
        try (var console = new ConsoleExamples(folder)) {
            for (Example example : examplesOn(page)) {
                console.assertPrintsWhatIsShown(example);
            }
        }
    }
}
