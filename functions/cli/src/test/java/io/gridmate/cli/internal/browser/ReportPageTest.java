package io.gridmate.cli.internal.browser;

import static io.gridmate.cli.internal.results.Samples.coins;
import static io.gridmate.cli.internal.results.Samples.hunt;
import static io.gridmate.cli.internal.results.Samples.rejected;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ARROW_DOWN;
import static org.openqa.selenium.Keys.ARROW_LEFT;
import static org.openqa.selenium.Keys.ARROW_RIGHT;
import static org.openqa.selenium.Keys.ARROW_UP;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.TAB;

import io.gridmate.cli.internal.Run;
import io.gridmate.cli.internal.results.Samples;
import io.gridmate.formats.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The report as a person uses it, with a mouse and a keyboard. */
class ReportPageTest {
    private static final String TITLES = "#rows .title";
    private static final Result SQUARE = hunt("square", "><v", "><^", "><.");
    private static final Result RING = hunt("ring", "><v", "v#^", "^><");

    @RegisterExtension
    final Browsers desktop = new Browsers(Browsers.Screen.DESKTOP);

    @TempDir
    Path folder;

    private Browser browser;

    @BeforeEach
    void takeTheBrowser() {
        browser = desktop.get();
    }

    private void open(Result... results) throws IOException {
        browser.open(Samples.report(folder, results));
    }

    @Test
    void aBoardComesWithItsRulesVerdictAndReasons() throws IOException {
        open(SQUARE, rejected("torn", "ragged-row", "the row has 4 cells"));
        assertThat(browser.text("#verdict")).isEqualTo("The first player wins");
        assertThat(browser.text("#facts")).startsWith("The hunter game · 3×3");
        assertThat(browser.text("#rules").split("\\. ")).hasSize(3).endsWith("Whoever cannot move loses.");
        assertThat(browser.texts("#key li"))
                .contains("trap", "domino", "winning start", "missable: left out by some largest set of dominoes");
        assertThat(browser.text("#reasons"))
                .endsWith("The 5 missable cells have only 4 neighbours between them, so 1 stays uncovered.");
        assertThat(browser.text("#flip")).isEqualTo("Trapping (2,2) would give the win to the second player.");

        BoardCanvas board = BoardCanvas.mouse(browser, 3, 3);
        assertThat(board.colorAt(0, 0.3)).isEqualTo(board.color("missable"));
        assertThat(board.colorAt(0, 1.3)).isEqualTo(board.color("bottleneck"));
        board.tap(0, 0);
        assertThat(browser.text("#cursor")).isEqualTo("(0,0) is a winning start. Its partner is (0,1).");
        assertThat(browser.accessibilityViolations()).isEmpty();
    }

    @Test
    void aWholeHunterGameIsPlayedByKeyboard() throws IOException {
        open(SQUARE);
        browser.one("#rows button").sendKeys(ENTER);
        browser.press(TAB, TAB, TAB, TAB, TAB, ENTER);
        assertThat(browser.texts("#verdict, #side"))
                .containsExactly("With best play, you lose", "You are the second player.");
        assertThat(browser.text("#status")).isEqualTo("Gridmate plays (2,2). Your move.");

        browser.press(ARROW_UP, ARROW_LEFT, "u", "u", ARROW_UP, ARROW_LEFT, ARROW_DOWN);
        assertThat(browser.text("#verdict")).isEqualTo("With best play, you lose");
        browser.press(ARROW_DOWN);

        assertThat(browser.texts("#moves li"))
                .containsExactly(
                        "1. Gridmate (2,2) winning",
                        "2. You (1,2) losing",
                        "3. Gridmate (0,2) winning",
                        "4. You (0,1) losing",
                        "5. Gridmate (0,0) winning",
                        "6. You (1,0) losing",
                        "7. Gridmate (1,1) winning",
                        "8. You (2,1) losing",
                        "9. Gridmate (2,0) winning");
        assertThat(browser.text("#status")).endsWith("The token cannot move. Gridmate wins.");
        assertThat(browser.text("#verdict")).isEqualTo("Gridmate wins");
        assertThat(browser.accessibilityViolations()).isEmpty();
    }

    @Test
    void aWholeHunterGameIsPlayedByMouse() throws IOException {
        open(RING);
        BoardCanvas board = BoardCanvas.mouse(browser, 3, 3);
        browser.click("#play-first");
        board.tap(1, 1);
        assertThat(browser.text("#status")).isEqualTo("(1,1) is a trap. Try again.");
        board.doubleClick(0, 0);
        assertThat(browser.text("#status")).isEqualTo("Gridmate plays (0,1). Your move.");
        board.tap(2, 2);
        assertThat(browser.text("#status")).isEqualTo("The token cannot step to (2,2). Try again.");
        board.tap(0, 2);
        browser.click("#undo");
        browser.press(ARROW_RIGHT);
        board.tap(2, 2);
        board.tap(2, 0);
        assertThat(browser.text("#status")).isEqualTo("Gridmate plays (1,0). The token cannot move. Gridmate wins.");
    }

    @Test
    void onTheWinningSideAMistakeIsPunishedAndBestPlayWins() throws IOException {
        open(hunt("corridor", "><."));
        BoardCanvas board = BoardCanvas.mouse(browser, 1, 3);
        browser.click("#play-first");
        board.tap(0, 1);
        assertThat(browser.text("#status"))
                .isEqualTo("Playing (0,1) was a mistake: (0,2) would have won. Gridmate plays (0,0)."
                        + " The token cannot move. Gridmate wins.");
        browser.click("#undo");
        board.tap(0, 0);
        board.tap(0, 2);
        assertThat(browser.texts("#moves b")).containsExactly("winning", "losing", "winning");
        assertThat(browser.text("#verdict")).isEqualTo("You win!");
    }

    @Test
    void theUserCanWinARowAsAlice() throws IOException {
        open(coins("row", "ABBB"));
        assertThat(browser.text("#facts")).isEqualTo("Row and coins · a row of 4 cells");
        BoardCanvas row = BoardCanvas.mouse(browser, 1, 4);
        browser.click("#play-first");
        assertThat(browser.text("#side")).startsWith("You are Alice");
        row.tap(0, 0);
        row.tap(0, 3);
        assertThat(browser.text("#status")).isEqualTo("One cell must stay empty. Try again.");
        browser.press(ENTER, ARROW_LEFT, ARROW_LEFT, ENTER);
        assertThat(browser.text("#status"))
                .isEqualTo("Playing cells 1 to 3 keeps the win. The last cell, 0, is A. You win!");
    }

    @Test
    void theUserCanWinARowAsBob() throws IOException {
        open(coins("row", "BAAB"));
        browser.click("#play-second");
        assertThat(browser.text("#status")).startsWith("Gridmate plays cell 0.");
        browser.press(ARROW_RIGHT, ENTER, ARROW_RIGHT, ENTER);
        assertThat(browser.text("#status")).endsWith("The last cell, 3, is B. You win!");
    }

    @Test
    void aWholeKingsGameIsPlayedFromAPlacedToken() throws IOException {
        openAnalysisOf("{\"grid\":[\".#.\",\"#.#\",\"#..\"],\"steps\":\"king\",\"token\":\"0,0\"}");
        BoardCanvas board = BoardCanvas.mouse(browser, 3, 3);
        assertThat(browser.text("#verdict")).isEqualTo("The second player wins");
        assertThat(browser.text("#rules")).contains("The token starts on (0,0)", "like a chess king");
        assertThat(board.colorAt(0.7, 1.3)).as("the line from (1,1) to (0,2)").isEqualTo(board.color("link"));
        assertThat(board.colorAt(0, 0.2)).as("the token").isEqualTo(board.color("start"));

        browser.click("#play-second");
        board.tap(2, 2);
        assertThat(browser.text("#status")).startsWith("Playing (2,2) was a mistake: (0,2) would have won.");
        assertThat(browser.text("#verdict")).isEqualTo("Gridmate wins");
        browser.press("u", ARROW_UP, ARROW_RIGHT, ENTER);
        assertThat(browser.texts("#moves li")).containsExactly("1. Gridmate (1,1) losing", "2. You (0,2) winning");
        assertThat(browser.text("#verdict")).isEqualTo("You win!");
    }

    @Test
    void theShareOfWinsIsPlottedAgainstANumericTag() throws IOException {
        openAnalysisOf("""
                {"grid":[".."],"tags":{"<i>n":10,"kind":"</script>","same":1}}
                {"grid":["."],"tags":{"<i>n":2.5,"same":1}}
                {"grid":["."],"tags":{"<i>n":10}}
                {"grid":[".."],"tags":{"<i>n":20}}
                {"grid":[".."]}
                """);
        assertThat(browser.texts("#plot-tag option")).containsExactly("<i>n");
        browser.click("#plot-series [value=none]");
        assertThat(browser.texts("#plot .axis")).containsExactly("<i>n", "First player wins");
        assertThat(String.join(" ", browser.texts("#plot-rows td"))).isEqualTo("2.5 1 1 100% 10 2 1 50% 20 1 0 0%");
        assertThat(browser.strings("return [...document.querySelectorAll('circle')].map(dot => dot.cy.baseVal.value)"))
                .containsExactly("10", "92", "174");
        assertThat(browser.text("#place")).contains("kind=</script>");
        browser.click("#plot summary");
        assertThat(browser.accessibilityViolations()).isEmpty();
    }

    @Test
    void eachSizeOrEachValueOfASecondTagIsASeriesOfItsOwn() throws IOException {
        openAnalysisOf("""
                {"grid":["..",".."],"tags":{"traps":0,"kind":"a"}}
                {"grid":["..."],"tags":{"traps":0,"kind":"b"}}
                {"grid":["#.",".."],"tags":{"traps":0.3,"kind":"b"}}
                {"grid":["#.."],"tags":{"traps":0.3,"kind":"b"}}
                """);
        assertThat(browser.texts("#plot-key li")).containsExactly("1×3", "2×2");
        assertThat(String.join(" ", browser.texts("#plot-rows td")))
                .isEqualTo("1×3 0 1 1 100% 1×3 0.3 1 0 0% 2×2 0 1 0 0% 2×2 0.3 1 1 100%");
        assertThat(browser.texts("#plot-frame polyline")).hasSize(2);

        browser.click("#plot-series [value='tag.kind']");
        browser.driver.navigate().refresh();
        assertThat(String.join(" ", browser.texts("#plot-rows td"))).isEqualTo("a 0 1 0 0% b 0 1 1 100% b 0.3 2 1 50%");
    }

    private void openAnalysisOf(String boards) throws IOException {
        String records = Run.withInput(boards, "analyze", "-").out();
        browser.open(Samples.reportOf(Files.writeString(folder.resolve("boards" + Result.FILE_SUFFIX), records)));
    }

    @Test
    void zoomingStaysWhereTheUserLooksAndTheStartIsOneClickAway() throws IOException {
        String[] rows = new String[512];
        Arrays.fill(rows, "><".repeat(256));
        rows[511] = "><".repeat(255) + "#.";
        open(hunt("map", rows));
        BoardCanvas board = BoardCanvas.mouse(browser, 512, 512);
        board.dragPixels(-150, -150);
        assertThat(rowUnderCursor()).isLessThan(100);
        browser.click("#zoom-in");
        browser.click("#zoom-in");
        board.dragPixels(0, 0);
        assertThat(rowUnderCursor()).isBetween(245, 265);

        board.dragPixels(0, 150);
        int underPointer = rowUnderCursor();
        board.wheel(0, 150, -600);
        board.dragPixels(0, 0);
        assertThat(underPointer - rowUnderCursor()).as("rows in 150 pixels").isBetween(5, 14);

        browser.click("#go-to-start");
        assertThat(browser.text("#cursor")).isEqualTo("(511,511) is a winning start. It has no partner.");
        board.dragPixels(0, 0);
        assertThat(rowUnderCursor()).isGreaterThan(480);
    }

    private int rowUnderCursor() {
        return Integer.parseInt(browser.text("#cursor").split("[(,]")[1]);
    }

    @Test
    void backAndAReloadKeepThePlace() throws IOException {
        open(IntStream.range(0, 60).mapToObj(i -> coins("r" + i, "AB")).toArray(Result[]::new));
        browser.click("#next");
        browser.click("#rows tr:nth-child(2) button");
        browser.click("#rows tr:nth-child(4) button");
        browser.driver.navigate().refresh();
        assertThat(browser.texts("#title, [aria-current=true] .title")).containsExactly("r28", "r28");
        browser.driver.navigate().back();
        browser.awaitText("#title", "r26");
        browser.one("[aria-current=true] button").sendKeys(ARROW_UP);
        browser.press(ARROW_UP);
        assertThat(browser.texts("#range, #title")).containsExactly("1 to 25 of 60", "r24");
    }

    @Test
    void theTableSortsSearchesAndFiltersAndShowsOnlyABoardThatItLists() throws IOException {
        open(
                hunt("b10", "><"),
                rejected("torn", "ragged-row", "the row has 4 cells"),
                hunt("b9", "><.", "###"),
                coins("a", "ABBB"));
        assertThat(browser.texts("#totals strong")).containsExactly("4", "2", "1", "1");

        browser.click("[data-column=board] button");
        assertThat(browser.texts(TITLES)).containsExactly("a", "b9", "b10", "torn");
        browser.one("[data-column=size] button").sendKeys(ENTER, ENTER);
        assertThat(browser.texts(TITLES)).containsExactly("b9", "a", "b10", "torn");

        browser.click("#rows button");
        browser.click("#causes button");
        assertThat(browser.texts("#rows .cause")).containsExactly("ragged-row · line 3: the row has 4 cells");
        assertThat(browser.text("#title")).isEqualTo("torn");
        assertThat(browser.one("#board").isDisplayed()).isFalse();
        browser.click("#causes button");
        browser.one("#search").sendKeys("FIRST 2x3");
        assertThat(browser.texts(TITLES)).containsExactly("b9");
        browser.one("#search").sendKeys("!");
        assertThat(browser.one("#detail").isDisplayed()).isFalse();
    }

    @Test
    void namesFromFilesStayText() throws IOException {
        String name = "</script><!--<img src=x> {{script}} {{data}} $1 \\ & \"é\u2028";
        open(rejected(name, "<i>code</i>", "<i>cause</i>"));
        assertThat(browser.texts(TITLES + ", #title")).containsExactly(name, name);
        assertThat(browser.texts("#note")).containsExactly("Rejected: <i>code</i>\nline 3: <i>cause</i>");
        assertThat(browser.texts("img, i")).isEmpty();
    }

    @Test
    void aHundredThousandResultsAreAllListedButOnlyOnePageOfRowsIsBuilt() throws IOException {
        open(IntStream.range(0, 100_000).mapToObj(i -> coins("r" + i, "AB")).toArray(Result[]::new));
        assertThat(browser.text("#scope")).contains("1,000 of 100,000 solved boards are embedded");
        assertThat(browser.texts(TITLES)).hasSize(25);

        browser.one("#search").sendKeys("r99999");
        assertThat(browser.text("#title")).isEqualTo("r99999");
        assertThat(browser.text("#note")).contains("not embedded");
    }
}
