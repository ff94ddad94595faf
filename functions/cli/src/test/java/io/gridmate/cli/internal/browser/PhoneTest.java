package io.gridmate.cli.internal.browser;

import static io.gridmate.cli.internal.results.Samples.hunt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.gridmate.cli.internal.results.Samples;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Rectangle;

/** Both pages by touch, at phone size and in dark mode. */
class PhoneTest {
    @RegisterExtension
    static final ServedBoard SERVER = new ServedBoard();

    @RegisterExtension
    final Browsers phone = new Browsers(Browsers.Screen.PHONE);

    @TempDir
    Path folder;

    private Browser browser;

    @BeforeEach
    void takeTheBrowser() {
        browser = phone.get();
    }

    private void assertDarkNarrowAndAccessible() {
        assertThat(browser.one("body").getCssValue("background-color")).contains("18, 22, 31");
        // Firefox's window is never narrower than 500 pixels.
        assertThat((Long) browser.run("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(DriverProcess.IS_CHROMIUM ? 390 : 500);
        assertThat(browser.accessibilityViolations()).isEmpty();
    }

    @Test
    void aBoardIsDrawnAndAWholeGamePlayed() throws IOException {
        browser.open(SERVER.showing("....\n....\n"));
        BoardCanvas board = BoardCanvas.finger(browser, 2, 4);
        assertThat(browser.text("#verdict")).isEqualTo("The second player wins");
        board.drag(1, 1, 1, 2, 1, 3);
        assertThat(browser.text("#verdict")).isEqualTo("The first player wins");
        assertThat(board.colorAt(1, 2)).isEqualTo("#090b11");
        assertDarkNarrowAndAccessible();

        browser.click("#play-first");
        board.tap(1, 0);
        board.tap(0, 1);
        board.tap(0, 3);
        assertThat(browser.text("#verdict")).isEqualTo("You win!");
        assertDarkNarrowAndAccessible();
    }

    @Test
    void aSwipeUpScrollsAndDrawsNothing() throws IOException {
        assumeTrue(DriverProcess.IS_CHROMIUM, "Firefox's driver does not scroll by touch");
        browser.open(SERVER.showing("....\n".repeat(4)));
        BoardCanvas.finger(browser, 4, 4).drag(3, 1, 2.5, 1, 2, 1, 1, 1);

        assertThat(browser.text("#facts")).contains("16 free cells");
        assertThat((Number) browser.run("return scrollY")).matches(pixels -> pixels.intValue() > 50);
    }

    @Test
    void theReportGoesFromTheListToABoardAndBack() throws IOException {
        Origin farDown = new Origin("folder/".repeat(20) + "rows.txt", 1234, Optional.of("long".repeat(40)));
        browser.open(Samples.report(
                folder, new Result.Coins(farDown, List.of(), new RowAndCoins("AB")), hunt("corridor", "><.")));
        Rectangle number = browser.one("#rows .number").getRect();
        Rectangle cell = browser.one("#rows td").getRect();
        assertThat(browser.text("#rows .number")).isEqualTo("#1234");
        assertThat(number.x + number.width).isLessThanOrEqualTo(cell.x + cell.width);
        assertDarkNarrowAndAccessible();

        browser.click("#rows tr:nth-child(2) button");
        assertThat(browser.one("#results").isDisplayed()).isFalse();
        browser.click("#play-second");
        BoardCanvas.finger(browser, 1, 3).tap(0, 1);
        assertThat(browser.text("#verdict")).isEqualTo("Gridmate wins");
        assertDarkNarrowAndAccessible();

        browser.click("#to-list");
        assertThat(browser.driver.switchTo().activeElement().getText()).startsWith("corridor");
        browser.click("#rows button");
        assertDarkNarrowAndAccessible();
        browser.driver.navigate().back();
        browser.awaitText("#results", "corridor");
    }

    @Test
    void aPinchZoomsAndADragPans() throws IOException {
        String[] rows = new String[200];
        Arrays.fill(rows, "><".repeat(100));
        browser.open(Samples.report(folder, hunt("field", rows)));
        browser.click("#rows button");
        BoardCanvas board = BoardCanvas.finger(browser, 200, 200);
        int whole = columnsFromMiddleToEdge(board);
        board.pinchOut();
        assertThat(columnsFromMiddleToEdge(board)).isBetween(whole / 5, whole / 3);

        int before = columnAt(board, 0);
        board.dragPixels(100, 0, 50, 0, 0, 0);
        assertThat(columnAt(board, 0) - before).isGreaterThan(5);
    }

    private int columnsFromMiddleToEdge(BoardCanvas board) {
        return columnAt(board, 120) - columnAt(board, 0);
    }

    private int columnAt(BoardCanvas board, int pixelsRight) {
        board.dragPixels(pixelsRight, 0);
        return Integer.parseInt(browser.text("#cursor").split("[,)]")[1]);
    }
}
