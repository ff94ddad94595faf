package io.gridmate.cli.internal.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ARROW_DOWN;
import static org.openqa.selenium.Keys.ARROW_RIGHT;
import static org.openqa.selenium.Keys.BACK_SPACE;
import static org.openqa.selenium.Keys.END;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.HOME;

import io.gridmate.cli.internal.Run;
import io.gridmate.cli.internal.serve.LocalServer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The analysis board as a person uses it, with a mouse and a keyboard, against the real server. */
class AnalysisBoardTest {
    private static final String FIRST_WINS = "The first player wins";
    private static final String SECOND_WINS = "The second player wins";

    @RegisterExtension
    static final ServedBoard SERVER = new ServedBoard();

    @RegisterExtension
    final Browsers desktop = new Browsers(Browsers.Screen.DESKTOP);

    private Browser browser;

    @BeforeEach
    void takeTheBrowser() {
        browser = desktop.get();
    }

    private BoardCanvas openEmpty(int rows, int cols) throws IOException {
        browser.open(SERVER.showing((".".repeat(cols) + "\n").repeat(rows)));
        return BoardCanvas.mouse(browser, rows, cols);
    }

    private String verdict() {
        return browser.text("#verdict");
    }

    @Test
    void itOpensOnASampleWhoseVerdictTheNamedEditFlips() {
        browser.open(SERVER.url());
        assertThat(browser.texts("#title, #verdict")).containsExactly("The cellar", FIRST_WINS);
        assertThat(browser.text("#reasons")).contains("19 missable cells have only 17 neighbours between them");
        assertThat(browser.texts("#key li")).contains("forced domino");
        browser.click("#open summary");
        assertThat(browser.accessibilityViolations()).isEmpty();

        browser.click("#apply-flip");
        assertThat(verdict()).isEqualTo(SECOND_WINS);
        for (int sample = 3; sample <= browser.texts("#samples option").size(); sample++) {
            String option = "#samples option:nth-child(" + sample + ")";
            browser.click(option);
            assertThat(browser.texts("#problem, #title")).containsExactly("", browser.text(option));
        }
    }

    @Test
    void aBoardIsDrawnAndAWholeGamePlayedByMouse() throws IOException {
        BoardCanvas board = openEmpty(2, 4);
        assertThat(verdict()).isEqualTo(SECOND_WINS);
        board.drag(1, 1, 1, 3);
        assertThat(verdict()).isEqualTo(FIRST_WINS);
        assertThat(browser.text("#facts")).contains("5 free cells");
        assertThat(board.colorAt(1, 2)).isEqualTo(board.color("trap"));

        browser.click("#play-first");
        board.tap(1, 0);
        board.tap(0, 1);
        board.doubleClick(0, 3);
        assertThat(browser.text("#status")).isEqualTo("Playing (0,3) keeps the win. The token cannot move. You win!");
        assertThat(browser.accessibilityViolations()).isEmpty();

        browser.click("#stop");
        board.drag(1, 3, 1, 0);
        assertThat(browser.text("#facts")).contains("8 free cells");
    }

    @Test
    void aBoardIsDrawnAndAWholeGamePlayedByKeyboard() throws IOException {
        openEmpty(2, 3);
        browser.one("#board").sendKeys(END, ENTER);
        assertThat(verdict()).isEqualTo(FIRST_WINS);
        browser.one("[value=walls]").sendKeys(ENTER);
        browser.one("#board").sendKeys(HOME, ENTER);
        assertThat(browser.text("#cursor")).endsWith("A wall is to its right.");

        browser.one("#play-first").sendKeys(ENTER);
        browser.press(HOME, ENTER, ARROW_RIGHT, ARROW_DOWN);
        assertThat(browser.text("#status")).isEqualTo("Playing (1,1) keeps the win. Gridmate plays (0,1). Your move.");
        browser.press(ARROW_RIGHT);
        assertThat(browser.text("#verdict")).isEqualTo("You win!");
    }

    @Test
    void wallsAndTheTokenAreDrawnAndChangeTheVerdict() throws IOException {
        BoardCanvas board = openEmpty(3, 4);
        browser.click("[value=walls]");
        board.drag(-0.4, 0.5, 2.4, 0.5);
        assertThat(verdict()).isEqualTo(FIRST_WINS);
        assertThat(board.colorAt(2, 0.5)).isEqualTo(board.color("wall"));
        assertThat(browser.text("#reasons")).containsSubsequence("(0,1) has 9 cells", "(0,0) has 3 cells");

        browser.click("[value=token]");
        board.tap(0, 0);
        assertThat(verdict()).isEqualTo(SECOND_WINS);
        browser.click("[value=walls]");
        board.tap(1.5, 0);
        assertThat(verdict()).isEqualTo(FIRST_WINS);

        browser.click("#steps [value=king]");
        assertThat(browser.text("#problem")).contains("rejected", "walls");
        assertThat(browser.one("#steps").getDomProperty("value")).isEqualTo("side");
        assertThat(browser.accessibilityViolations()).isEmpty();
    }

    @Test
    void theStepsAreChosenAndAWholeKingsGameIsPlayed() throws IOException {
        browser.open(SERVER.showing(".#.\n#.#\n.#.\n"));
        BoardCanvas board = BoardCanvas.mouse(browser, 3, 3);
        browser.click("#steps [value=king]");
        assertThat(browser.text("#facts")).endsWith("4 winning starts");
        assertThat(browser.one("[value=walls]").isEnabled()).isFalse();
        browser.click("#play-first");
        board.tap(0, 0);
        board.tap(2, 2);
        assertThat(browser.texts("#moves li"))
                .containsExactly("1. You (0,0) winning", "2. Gridmate (1,1) losing", "3. You (2,2) winning");
        assertThat(browser.text("#verdict")).isEqualTo("You win!");

        browser.click("#stop");
        browser.click("#steps [value=custom]");
        browser.one("#custom-steps").sendKeys(END, BACK_SPACE, "0", ENTER);
        assertThat(browser.text("#rules")).contains("one of the steps 0,1;2,0");
    }

    @Test
    void theAddressHoldsTheBoardAndEditsCanBeUndone() throws IOException {
        BoardCanvas board = openEmpty(2, 2);
        browser.click("[value=token]");
        board.tap(1, 1);
        browser.one("#cols").sendKeys(END, BACK_SPACE, "5", ENTER);
        String facts = browser.text("#facts");
        assertThat(facts).contains("2×5 · 9 free cells");
        URI shared = URI.create(browser.driver.getCurrentUrl());

        browser.click("#undo-edit");
        browser.awaitText("#facts", "2×2 · 3 free cells");
        browser.driver.navigate().back();
        browser.awaitText("#facts", "2×2 · 4 free cells");
        assertThat(browser.one("#undo-edit").getDomAttribute("aria-disabled")).isEqualTo("true");

        browser.open(shared);
        assertThat(browser.text("#facts")).isEqualTo(facts);
        browser.one("#rows").sendKeys("000000", ENTER);
        assertThat(browser.text("#problem")).contains("up to 1,048,576 cells");
        assertThat(browser.text("#facts")).isEqualTo(facts);
    }

    @Test
    void theWheelZoomsAboutThePointerOnANarrowBoard() throws IOException {
        BoardCanvas board = openEmpty(60, 12);
        browser.click("[value=look]");
        board.dragPixels(60, 100);
        String underPointer = browser.text("#cursor");
        board.wheel(60, 100, -500);
        board.dragPixels(60, 100);
        assertThat(browser.text("#cursor")).contains(",10)").isEqualTo(underPointer);
    }

    @Test
    void aDamagedAddressSaysSoAndShowsTheSample() {
        for (String damaged : new String[] {"!", "H4sIAAAA"}) {
            browser.open(SERVER.url().resolve("#board=" + damaged));
            assertThat(browser.text("#problem")).startsWith("The board in the address could not be opened.");
            assertThat(browser.text("#title")).isEqualTo("The cellar");
        }
    }

    @Test
    void aFileIsPastedDroppedOrChosenAndItsNamesStayText(@TempDir Path folder) throws IOException {
        openEmpty(1, 1);
        String name = "<img src=x></script>";
        browser.paste("{\"name\":\"" + name + "\",\"grid\":[\"..\"]}\n{\"cells\":\"BAB\"}");
        assertThat(browser.texts("#title, #verdict")).containsExactly(name, SECOND_WINS);
        assertThat(browser.texts("img")).isEmpty();
        browser.click("#boards [value='1']");
        assertThat(browser.text("#facts")).startsWith("Row and coins");
        BoardCanvas.mouse(browser, 1, 3).tap(0, 2);
        assertThat(verdict()).isEqualTo(FIRST_WINS);

        browser.drop("..#\n.K.\n...\n");
        assertThat(browser.text("#problem")).contains("rejected");
        browser.click("#actions button:last-child");
        browser.one("[name=token]").sendKeys("K", ENTER);
        assertThat(browser.text("#problem")).isEmpty();
        assertThat(browser.text("#rules")).startsWith("The token starts on (1,1)");

        browser.one("#file")
                .sendKeys(Files.writeString(folder.resolve("b.txt"), "#...\n....\n")
                        .toString());
        browser.awaitText("#facts", "2×4");
        browser.click("#save-picture");
        assertThat(browser.download("b.png")).isNotEmptyFile();
    }

    @Test
    void theRecordAndThePictureAreSaved() throws IOException {
        String board = "{\"name\":\"../a b\",\"grid\":[\"#..\",\"...\"],\"steps\":\"knight\"}";
        browser.open(SERVER.showing(board));
        browser.click("#save-record");
        assertThat(browser.download("a-b.strategy.jsonl"))
                .content()
                .isEqualTo(Run.withInput(board, "analyze", "--explain", "-").out());

        browser.click("#save-picture");
        BufferedImage picture = ImageIO.read(browser.download("a-b.png").toFile());
        assertThat(picture.getWidth()).isBetween(3 * 64, 4 * 64);
        assertThat(picture.getRGB(60, 50)).as("the trap").isEqualTo(0xff273043);
        assertThat(picture.getRGB(0, 0)).as("the background").isEqualTo(0xffffffff);
    }

    @Test
    void anEditThatCannotBeAnalyzedIsTakenBackWithAMessage() throws IOException {
        try (LocalServer own = new LocalServer(0, Duration.ofMinutes(1), System.err)) {
            browser.open(own.url().resolve("#" + SERVER.showing("..\n..\n").getFragment()));
            assertThat(verdict()).isEqualTo(SECOND_WINS);
        }
        BoardCanvas board = BoardCanvas.mouse(browser, 2, 2);
        board.tap(0, 0);
        assertThat(browser.text("#problem")).startsWith("The server did not answer.");
        assertThat(board.colorAt(0, 0)).isNotEqualTo(board.color("trap"));
        assertThat(browser.complaints()).allMatch(complaint -> complaint.contains("Failed to load resource"));
    }
}
