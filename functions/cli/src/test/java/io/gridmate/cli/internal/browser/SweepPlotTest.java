package io.gridmate.cli.internal.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.ConsoleExamples;
import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Runs the sweep of docs/generating.md as it stands there, and reads the plot that it ends in. */
class SweepPlotTest {
    private static final ConsoleExamples PAGE = new ConsoleExamples("docs/generating.md");

    @RegisterExtension
    final Browsers desktop = new Browsers(Browsers.Screen.DESKTOP);

    @Test
    void theSweepGoesFromOneCommandLineToThePlottedPoints(@TempDir Path folder) throws IOException {
        String piped = "";
        for (String command :
                PAGE.find("```sh\n([^\n]*sweep\\.html)\n").get(0).group(1).split(" (\\||&&) ")) {
            Run run =
                    ConsoleExamples.run(command, piped, word -> word.startsWith("sweep") ? folder.resolve(word) : word);
            assertThat(run.status()).as(run.err()).isZero();
            piped = run.out();
        }

        Browser browser = desktop.get();
        browser.open(folder.resolve("sweep.html").toUri());

        List<String> plotted = browser.texts("#plot-rows td");
        List<MatchResult> shown = PAGE.find("\n\\| ([0-9.]+) \\| (\\d+) \\|");
        assertThat(browser.texts("circle")).hasSize(13);
        assertThat(shown)
                .isNotEmpty()
                .allSatisfy(point -> assertThat(plotted).containsSequence(point.group(1), "500", point.group(2)));
        assertThat(Files.readAllLines(folder.resolve("sweep/summary.csv")))
                .filteredOn(row -> row.endsWith("\"\"traps\"\":0.05}\""))
                .hasSize(500);
    }
}
