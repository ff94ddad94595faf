package io.gridmate.cli.internal.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ARROW_RIGHT;
import static org.openqa.selenium.Keys.BACK_SPACE;
import static org.openqa.selenium.Keys.END;
import static org.openqa.selenium.Keys.ENTER;

import io.gridmate.cli.internal.Run;
import io.gridmate.cli.internal.browser.Browsers.Screen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The analysis board shows no wrong verdict and loses no game, on either screen. */
@ParameterizedClass
@EnumSource(Screen.class)
class BoardStateTest {
    private static final String FIRST_WINS = "The first player wins";
    private static final String SECOND_WINS = "The second player wins";
    private static final Path CONTEST = Path.of(System.getProperty("gridmate.root"), "events/boards/contest.in");

    @RegisterExtension
    static final ServedBoard SERVER = new ServedBoard();

    @RegisterExtension
    final Browsers browsers;

    private Browser browser;

    BoardStateTest(Screen screen) {
        browsers = new Browsers(screen);
    }

    @BeforeEach
    void takeTheBrowser() {
        browser = browsers.get();
    }

    private BoardCanvas openEmpty(int rows, int cols) throws IOException {
        browser.open(SERVER.showing((".".repeat(cols) + "\n").repeat(rows)));
        return BoardCanvas.of(browser, rows, cols);
    }

    /** The page's requests wait until {@code window.reply(true)} lets them through, or {@code false} fails them. */
    private void holdReplies() {
        browser.one("body");
        browser.run("""
                const real = (window.realFetch ??= window.fetch);
                const fate = new Promise((decide) => (window.reply = decide));
                window.fetch = async (...request) => ((await fate) ? real(...request) : Promise.reject(new TypeError()));
                """);
    }

    private void failReplies() {
        holdReplies();
        browser.run("window.reply(false)");
    }

    @Test
    void optionsBelongToOneFileAndTheListFollowsTheBoard() throws IOException {
        openEmpty(1, 1);
        browser.paste("0,1,0\n0,0,0\n");
        browser.click("#actions button:last-child");
        assertThat(browser.isInSight("[name=trap]")).isTrue();
        browser.one("[name=trap]").sendKeys("1", ENTER);
        assertThat(browser.text("#facts")).contains("2×3 · 5 free cells");
        browser.one("[name=token]").sendKeys("K");
        browser.click("[name=walls]");

        browser.one("#file").sendKeys(CONTEST.toRealPath().toString());
        browser.awaitText("#title", "contest.in #0");
        browser.click("#boards [value='2']");
        assertThat(browser.texts("#problem, #title, #verdict")).containsExactly("", "contest.in #2", FIRST_WINS);
        assertThat(browser.text("#facts")).contains("14 free cells");
        assertThat(browser.strings("return [...new FormData(document.forms.reading).values()]"))
                .containsOnly("");

        browser.driver.navigate().back();
        browser.awaitText("#title", "contest.in #0");
        assertThat(browser.texts("#boards :checked")).containsExactly("#0: second player wins");
        browser.click("#samples option:nth-child(2)");
        assertThat(browser.texts("#boards :checked")).containsExactly("Choose…");
    }

    @Test
    void aSuggestionIsAButtonThatReplacesTheOptions() throws IOException {
        openEmpty(1, 1);
        browser.paste("0,1,0\n0,0,0\n");
        browser.click("#actions button:last-child");
        browser.one("[name=token]").sendKeys("K");
        assertThat(browser.texts("#actions button"))
                .containsExactly("“0” is free, “1” is a trap", "“1” is free, “0” is a trap", "Set the options…");
        assertThat(browser.isInSight("#actions button")).isTrue();
        assertThat(browser.accessibilityViolations()).isEmpty();

        browser.click("#actions button:nth-child(2)");
        assertThat(browser.text("#facts")).contains("2×3 · 1 free cell");
        assertThat(browser.strings("return [...new FormData(document.forms.reading).values()].filter(Boolean)"))
                .containsExactly("1", "0");
    }

    @Test
    void whileTheServerIsSlowThereIsNoVerdictAndNoGame() throws IOException {
        BoardCanvas board = openEmpty(2, 2);
        holdReplies();
        board.tap(0, 0);
        browser.run("document.querySelector('#play-first').click()");
        assertThat(browser.strings("return [document.querySelector('#verdict').textContent, document.body.className]"))
                .containsExactly("Analyzing…", "waiting");

        browser.run("window.reply(true)");
        assertThat(browser.text("#verdict")).isEqualTo(FIRST_WINS);
    }

    @Test
    void whenTheServerDiesTheBoardInViewIsTheAddresssOrNone() throws IOException {
        BoardCanvas board = openEmpty(2, 4);
        board.tap(0, 0);
        String address = browser.address();
        board.dragAround(() -> {
            assertThat(browser.text("#facts")).contains("5 free cells");
            failReplies();
        });
        assertThat(browser.text("#problem")).startsWith("The server did not answer.");
        assertThat(browser.text("#facts")).contains("7 free cells");
        assertThat(browser.address()).isEqualTo(address);

        browser.driver.navigate().back();
        browser.awaitText("#title", "No board is open");
        assertThat(browser.text("#verdict")).isEmpty();
        browser.run("window.fetch = window.realFetch");
        browser.click("#actions button");
        assertThat(browser.text("#verdict")).isEqualTo(SECOND_WINS);
    }

    @Test
    void aLongLostGameNamesItsMistakeAndTheHeadlineIsAboutIt() throws IOException {
        browser.open(SERVER.showing("{\"grid\":[\"" + ".".repeat(46) + "\"],\"token\":\"0,1\"}"));
        assertThat(browser.text("#verdict")).isEqualTo(FIRST_WINS);
        browser.click("#play-first");
        assertThat(browser.text("#verdict")).isEqualTo("With best play, you win");
        browser.press(ARROW_RIGHT);
        assertThat(browser.text("#verdict")).isEqualTo("With best play, you lose");
        browser.press(ARROW_RIGHT.toString().repeat(21));

        assertThat(browser.text("#verdict")).isEqualTo("Gridmate wins");
        assertThat(browser.texts("#moves li")).hasSize(44).startsWith("1. You (0,2) mistake");
        assertThat(browser.texts("#side, #status"))
                .allMatch(text -> text.endsWith("Move 1, (0,2), lost the game: (0,0) would have won."));
    }

    @Test
    void aGameOutlastsADoubleClickAReloadAndBack() throws IOException {
        BoardCanvas board = openEmpty(3, 4);
        board.doubleClickOn("#play-first");
        assertThat(browser.texts("#verdict, #moves li")).containsExactly("With best play, you lose");
        browser.driver.navigate().back();
        browser.awaitText("#verdict", SECOND_WINS);
        board.doubleClickOn("#play-second");
        assertThat(browser.texts("#moves li")).hasSize(1);

        board.tap(1, 3);
        var moves = browser.texts("#moves li");
        assertThat(moves).hasSize(3);
        browser.driver.navigate().refresh();
        assertThat(browser.texts("#moves li")).isEqualTo(moves);
        browser.driver.navigate().back();
        browser.awaitText("#resume", "after 3 moves");
        browser.click("#resume");
        assertThat(browser.text("#moves")).contains(moves);
    }

    @Test
    void anEditAndItsUndoingLeaveTheBoardInSight() throws IOException {
        openEmpty(3, 4);
        browser.one("#cols").sendKeys(END, BACK_SPACE, "3", ENTER);
        browser.run("arguments[0].scrollIntoView({ block: 'end' })", browser.one("#apply-flip"));
        assertThat(browser.isInSight("#board")).isTrue();
        browser.click("#apply-flip");
        assertThat(browser.text("#verdict")).isEqualTo(SECOND_WINS);

        browser.run("scrollTo(0, 0)");
        for (String facts : new String[] {"3×3 · 9 free", "3×4"}) {
            browser.click("#undo-edit");
            browser.awaitText("#facts", facts);
            assertThat(browser.run("return scrollY")).isEqualTo(0L);
        }
    }

    @Test
    void aStoredRecordOpensWithTheEnginesVerdictAndALostTokenIsNamed(@TempDir Path folder) throws IOException {
        openEmpty(1, 1);
        String record = Run.withInput(
                        "{\"grid\":[\"..#\",\"...\"],\"steps\":\"king\",\"token\":\"1,2\"}", "analyze", "-")
                .out();
        Path file = Files.writeString(folder.resolve("kept.strategy.jsonl"), record.replace("second", "first"));
        browser.one("#file").sendKeys(file.toString());
        browser.awaitText("#title", "kept.strategy.jsonl");
        assertThat(browser.text("#verdict")).isEqualTo(SECOND_WINS);
        assertThat(browser.text("#rules")).contains("The token starts on (1,2)", "like a chess king");

        browser.one("#cols").sendKeys(END, BACK_SPACE, "2", ENTER);
        assertThat(browser.text("#problem")).startsWith("The token stood outside the new size");
        browser.paste(record.replace("\"rows\":2", "\"rows\":3"));
        assertThat(browser.text("#problem")).startsWith("The record is damaged");
    }
}
