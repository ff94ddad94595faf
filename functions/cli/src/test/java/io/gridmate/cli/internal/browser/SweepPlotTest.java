package io.gridmate.cli.internal.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import io.gridmate.cli.internal.manual.ManualPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Runs the sweep of docs/commands.md as it stands there, and reads the plot that it ends in. */
class SweepPlotTest {
    private static final ManualPage PAGE = new ManualPage("docs/commands.md");

    @RegisterExtension
    final Browsers desktop = new Browsers(Browsers.Screen.DESKTOP);

    @Test
    void theSweepGoesFromOneCommandLineToThePlottedPoints(@TempDir Path folder) throws IOException {
        String piped = "";
        for (String command :
                PAGE.find("```sh\n([^\n]*sweep\\.html)\n").get(0).group(1).split(" (\\||&&) ")) {
            Object[] words = Stream.of(command.split(" "))
                    .skip(1)
                    .map(word -> word.startsWith("sweep") ? folder.resolve(word) : word)
                    .toArray();
            Run run = Run.withInput(piped, words);
            assertThat(run.status()).as(run.err()).isZero();
            piped = run.out();
        }

        Browser browser = desktop.get();
        browser.open(folder.resolve("sweep.html").toUri());

        List<String> plotted = browser.texts("#plot-rows td");
        List<MatchResult> shown = PAGE.find("(\\d+) at (\\d+(?:\\.\\d+)?)");
        assertThat(browser.texts("circle")).hasSize(13);
        assertThat(shown)
                .hasSize(3)
                .allSatisfy(point -> assertThat(plotted).containsSequence(point.group(2), "500", point.group(1)));
        assertThat(Files.readAllLines(folder.resolve("sweep/summary.csv")))
                .filteredOn(row -> row.endsWith("\"\"traps\"\":0.05}\""))
                .hasSize(500);
    }
}
