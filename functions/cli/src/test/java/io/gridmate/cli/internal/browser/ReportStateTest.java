package io.gridmate.cli.internal.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.BACK_SPACE;

import io.gridmate.cli.internal.Run;
import io.gridmate.cli.internal.browser.Browsers.Screen;
import io.gridmate.cli.internal.results.Samples;
import io.gridmate.formats.Result;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The report keeps the reader's place and game, on either screen. */
@ParameterizedClass
@EnumSource(Screen.class)
class ReportStateTest {
    private static URI page;

    @RegisterExtension
    final Browsers browsers;

    private Browser browser;

    ReportStateTest(Screen screen) {
        browsers = new Browsers(screen);
    }

    @BeforeAll
    static void writeAReport(@TempDir Path folder) throws IOException {
        // The first and the last board of page 1 are taller than the screen leaves room for.
        String boards = IntStream.range(0, 60)
                .mapToObj(i -> "{\"name\":\"b%d\",\"tags\":{\"traps\":%s},\"grid\":[%s\"...\"]}\n"
                        .formatted(i, i % 2 == 0 ? "0" : "0.1", "\"...\",".repeat(i == 0 || i == 24 ? 20 : 2)))
                .collect(Collectors.joining());
        String records = Run.withInput(boards, "analyze", "-").out();
        page = Samples.reportOf(Files.writeString(folder.resolve("boards" + Result.FILE_SUFFIX), records));
    }

    @BeforeEach
    void openTheReport() {
        browser = browsers.get();
        browser.open(page);
    }

    /** A phone shows either the list or a board. */
    private void goToTheList() {
        if (browser.screen == Screen.PHONE) {
            browser.click("#to-list");
        }
    }

    @Test
    void backAndAReloadKeepThePageAndSkipNoBoard() {
        browser.click("#next");
        browser.click("#next");
        browser.click("#rows tr:nth-child(2) button");
        browser.driver.navigate().back();
        browser.awaitText("#range", "51 to 60");
        browser.driver.navigate().refresh();
        assertThat(browser.text("#range")).startsWith("51 to 60");

        browser.click("#rows tr:nth-child(3) button");
        goToTheList();
        assertThat(browser.text("#range")).startsWith("51 to 60");
        browser.one("#search").sendKeys("b17");
        assertThat(browser.texts("#rows .title")).containsExactly("b17");
        browser.run("history.go(arguments[0])", browser.screen == Screen.PHONE ? -2 : -1);
        browser.awaitText("#title", "b52");
    }

    @Test
    void aGameOutlastsSortingSearchingAndAReload() {
        browser.one("#search").sendKeys("b4");
        browser.click("#rows tr:nth-child(2) button");
        browser.click("#play-first");
        BoardCanvas.of(browser, 3, 3).tap(0, 0);
        var moves = browser.texts("#moves li");
        assertThat(moves).hasSize(2);

        goToTheList();
        browser.one("#search").sendKeys(BACK_SPACE, BACK_SPACE);
        browser.click("[data-column=board] button");
        if (browser.screen == Screen.PHONE) {
            browser.click("#next");
            browser.click("#rows tr:nth-child(16) button");
            browser.click("#resume");
        }
        browser.driver.navigate().refresh();
        assertThat(browser.text("#title")).isEqualTo("b40");
        assertThat(browser.text("#moves")).contains(moves);
    }

    @Test
    void anotherBoardBeginsWithItsNameAndVerdictInSight() {
        browser.click("#rows button");
        browser.run("arguments[0].scrollIntoView()", browser.one("#reasons"));
        assertThat(browser.isInSight("#title")).isFalse();
        goToTheList();
        browser.click("#rows tr:nth-child(25) button");

        assertThat(browser.text("#title")).isEqualTo("b24");
        assertThat(browser.isInSight("#title")).isTrue();
        assertThat(browser.isInSight("#verdict")).isTrue();
    }

    @Test
    void aTagIsFoundByItsWholeValueAndAnUnknownBoardIsNamed() {
        browser.one("#search").sendKeys("traps=0");
        assertThat(browser.text("#range")).endsWith("of 30");
        assertThat(browser.texts("#rows .tags")).containsOnly("traps=0");

        browser.open(URI.create(page + "#board=999"));
        assertThat(browser.text("#title")).isEqualTo("There is no board 999");
        assertThat(browser.text("#verdict")).isEmpty();
    }
}
