package io.gridmate.cli.internal.report;

import static io.gridmate.cli.internal.report.Samples.coins;
import static io.gridmate.cli.internal.report.Samples.hunt;
import static io.gridmate.cli.internal.report.Samples.rejected;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ARROW_DOWN;
import static org.openqa.selenium.Keys.ARROW_LEFT;
import static org.openqa.selenium.Keys.ARROW_RIGHT;
import static org.openqa.selenium.Keys.ARROW_UP;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.TAB;

import io.gridmate.cli.internal.Run;
import io.gridmate.formats.Result;
import io.gridmate.render.internal.picture.Resources;
import io.gridmate.render.internal.report.ReportWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page as a person uses it, in headless Chromium. */
class ReportPageTest {
    private static final String TITLES = "#rows td:first-child .name:first-child";
    /** Pixels per cell of a small board. */
    private static final int CELL = 64;

    private static Browser browser;

    @TempDir
    Path folder;

    /** Not {@code @BeforeAll}: Surefire would then count no test as skipped, and say nothing. */
    @BeforeEach
    void startBrowser() throws IOException {
        if (browser == null) {
            browser = new Browser();
        }
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void thePageRaisedNoError() {
        if (browser != null) {
            assertThat(browser.complaints()).isEmpty();
        }
    }

    private void open(Result... results) throws IOException {
        Path page = folder.resolve("page.html");
        Run run = Run.gridmate("report", Samples.save(folder, List.of(results)), "-o", page);
        assertThat(run.status()).as(run.err()).isZero();
        browser.open(page);
    }

    @Test
    void aWholeHunterGameIsPlayedByKeyboard() throws IOException {
        open(hunt("square", "><v", "><^", "><."));
        browser.one("#rows button").sendKeys(ENTER);
        browser.press(TAB, TAB, TAB, TAB, ENTER);
        assertThat(browser.text("#status")).isEqualTo("The strategy opens on (2,2). Your move.");

        browser.press(ARROW_LEFT, ARROW_RIGHT);
        assertThat(browser.text("#status")).isEqualTo("(2,1) has been visited. Try again.");
        browser.press("u", ARROW_UP, ARROW_LEFT, ARROW_DOWN, ARROW_DOWN, ARROW_DOWN);

        assertThat(browser.texts("#moves li"))
                .containsExactly(
                        "1. strategy (2,2)",
                        "2. you (1,2)",
                        "3. strategy (0,2)",
                        "4. you (0,1)",
                        "5. strategy (0,0)",
                        "6. you (1,0)",
                        "7. strategy (1,1)",
                        "8. you (2,1)",
                        "9. strategy (2,0)");
        assertThat(browser.text("#status")).endsWith("You cannot move: the strategy wins.");
    }

    @Test
    void aWholeHunterGameIsPlayedByMouse() throws IOException {
        open(hunt("ring", "><v", "v#^", "^><"));
        clickCell(0, 2);
        assertThat(browser.text("#cursor")).isEqualTo("(0,2): partner (1,2), a losing start");
        browser.one("#play").click();
        clickCell(1, 1);
        assertThat(browser.text("#status")).isEqualTo("(1,1) is a trap. Try again.");
        clickCell(0, 0);
        clickCell(2, 2);
        assertThat(browser.text("#status")).isEqualTo("(2,2) is not next to the token. Try again.");
        clickCell(0, 2);
        clickCell(2, 2);
        clickCell(2, 0);
        assertThat(browser.text("#status"))
                .isEqualTo("The strategy answers (1,0). You cannot move: the strategy wins.");
    }

    private static void clickCell(int row, int col) {
        browser.clickAt("#board", (col - 1) * CELL, (row - 1) * CELL);
    }

    @Test
    void aWholeRowAndCoinsGameIsPlayedByMouseAndKeyboard() throws IOException {
        open(coins("row", "BAAAAAB"));
        browser.one("#play").click();
        browser.clickAt("#board", -3 * CELL, 0);
        browser.clickAt("#board", 3 * CELL, 0);
        assertThat(browser.text("#status")).isEqualTo("One cell must stay empty. Try again.");

        browser.press(ARROW_LEFT, ARROW_LEFT, ENTER, ENTER, ARROW_LEFT, ARROW_LEFT, ENTER, ARROW_LEFT, ENTER);
        browser.clickAt("#board", 3 * CELL, 0);
        browser.press(ENTER);

        assertThat(browser.texts("#moves li"))
                .containsExactly(
                        "1. Alice covers 4",
                        "2. Bob covers 5",
                        "3. Alice covers 1 to 2",
                        "4. Bob covers 3",
                        "5. Alice covers 6");
        assertThat(browser.text("#status")).endsWith("The last cell, 0, is B: Bob wins.");
    }

    @Test
    void thePagesBobBeatsEveryAliceOnRowsOfUpToTwelveCells() {
        // Bob never looks at an inner cell, so a row with only A inside is his worst.
        String game = Resources.text(ReportWriter.class, "coins.js").replace("export ", "");
        Object losses = browser.run(game + """
                const losses = (game) => {
                  if (game.isOver) return game.status.endsWith("Bob wins.") ? 0 : 1;
                  let found = 0;
                  for (const { from, to } of game.runs)
                    for (let left = from; left <= to; left++)
                      for (let right = left; right <= to; right++)
                        if (!game.choose(left) && !game.choose(right)) {
                          found += losses(game);
                          game.undo();
                        }
                  return found;
                };
                return [...Array(11).keys()].map((inner) => losses(new CoinsGame(`B${"A".repeat(inner)}B`))).join("");
                """);
        assertThat(losses).isEqualTo("0".repeat(11));
    }

    @Test
    void theTableSortsSearchesAndFiltersByCause() throws IOException {
        open(
                hunt("b10", "><"),
                rejected("torn", "ragged-row", "the row has 4 cells"),
                hunt("b9", "><.", "###"),
                coins("a", "ABBB"));
        assertThat(browser.texts("#totals strong")).containsExactly("4", "2", "1", "1");

        browser.one("[data-column=board] button").click();
        assertThat(browser.texts(TITLES)).containsExactly("a", "b9", "b10", "torn");
        browser.one("[data-column=size] button").sendKeys(ENTER, ENTER);
        assertThat(browser.texts(TITLES)).containsExactly("b9", "a", "b10", "torn");

        browser.one("#causes button").click();
        assertThat(browser.texts("#rows .cause")).containsExactly("ragged-row · line 3: the row has 4 cells");
        browser.one("#causes button").click();
        browser.one("#search").sendKeys("FIRST 2x3");
        assertThat(browser.texts(TITLES)).containsExactly("b9");
    }

    @Test
    void namesFromFilesStayText() throws IOException {
        String name = "</script><!--<img src=x> {{script}} $1 \\ & \"é\u2028";
        open(rejected(name, "<i>code</i>", "<i>cause</i>"));
        assertThat(browser.texts(TITLES + ", #title")).containsExactly(name, name);
        assertThat(browser.texts("#note")).containsExactly("line 3: <i>cause</i>");
        assertThat(browser.texts("img, i")).isEmpty();
    }

    @Test
    void aHundredThousandResultsAreAllListedButOnlyOnePageOfRowsIsBuilt() throws IOException {
        open(IntStream.range(0, 100_000).mapToObj(i -> coins("r" + i, "AB")).toArray(Result[]::new));
        assertThat(browser.text("#scope")).contains("1,000 of 100,000 solved boards embedded");
        assertThat(browser.texts(TITLES)).hasSize(25);

        browser.one("#search").sendKeys("r99999");
        browser.one("#rows button").click();
        assertThat(browser.text("#title")).isEqualTo("r99999");
        assertThat(browser.text("#note")).contains("not embedded");
    }
}
