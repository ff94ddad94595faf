package io.gridmate.cli.internal.results;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainCommandTest {
    private static final Path ROOT = Path.of(System.getProperty("gridmate.root"));
    private static final Path CELLAR = ROOT.resolve("events/boards/cellar.txt");

    @TempDir
    Path folder;

    @Test
    void saysAndDrawsWhyTheFirstPlayerWins() {
        Run run = Run.gridmate("explain", CELLAR);

        assertThat(run.out())
                .contains("the 19 missable cells have only 17 neighbours between them, so 2 stay uncovered");
        assertThat(run.out()).endsWith("""
                    0   1   2   3   4   5   6   7   8   9   10  11
                 0 ███  ●   ◆   ●   ◆  ███ ███  ○───○   ○   ○   ○

                 1  ●   ◆  ███  ◆   ●   ◆   ●   ◆  ███  ○  ███  ○

                 2  ◆   ×  ███  ●  ███ ███ ███  ●  ███  ○   ○   ○

                 3  ●   ◆   ●   ◆  ███  ◆   ●   ◆   ○───○  ███ ███

                 4  ◆  ███ ███  ●  ███  ●  ███ ███  ○   ○───○   ○
                                                    │           │
                 5  ●   ◆   ●   ◆  ███  ◆   ×  ███  ○  ███  ○   ○
                                                            │
                 6 ███  ●  ███  ●   ◆   ●   ◆   ○───○  ███  ○  ███

                ● missable   ◆ bottleneck   × cell to trap (missable too)
                ○ always covered   ─── forced domino   █ trap

                """);
    }

    @Test
    void aStoredResultIsExplainedAsItsBoardIs() {
        String record = Run.gridmate("analyze", CELLAR).out();

        assertThat(Run.withInput(record, "explain", "-")).isEqualTo(Run.gridmate("explain", CELLAR));
    }

    @Test
    void withAPictureTheWordsAreStillPrinted() throws IOException {
        Path picture = folder.resolve("why.png");

        Run run = Run.gridmate("explain", CELLAR, "-o", picture);

        assertThat(run.out()).contains("The first player wins").doesNotContain("bottleneck");
        assertThat(ImageIO.read(picture.toFile()).getWidth()).isGreaterThan(12 * 48);
    }

    @Test
    void aRowOfCoinsIsExplainedToo() {
        assertThat(Run.withInput("BAB\nABB\n", "explain", "-").out())
                .contains("Bob wins: both end cells are B", "Alice wins: an end cell is an A");
    }
}
