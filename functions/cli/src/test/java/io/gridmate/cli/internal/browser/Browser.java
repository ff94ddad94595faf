package io.gridmate.cli.internal.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import io.gridmate.cli.internal.browser.Browsers.Screen;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.assertj.core.util.Files;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** What a person does with a page and reads from it. Each step first waits until the page is no longer busy. */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    final Screen screen;
    final RemoteWebDriver driver;
    private final DriverProcess process = new DriverProcess();
    private final Path downloads = Files.newTemporaryFolder().toPath();

    Browser(Screen screen) {
        this.screen = screen;
        try {
            driver = process.startBrowser(screen, downloads);
        } catch (RuntimeException fault) {
            process.close();
            throw fault;
        }
    }

    /** A text file on the class path, such as a script. */
    static String resource(String name) {
        return contentOf(Browser.class.getResource(name), StandardCharsets.UTF_8);
    }

    void open(URI page) {
        driver.get("about:blank"); // Or a change of the fragment alone would keep the last test's page.
        driver.get(page.toString());
    }

    WebElement one(String selector) {
        waitUntil(() -> run("return document.querySelector('[aria-busy=true]')") == null);
        return driver.findElement(By.cssSelector(selector));
    }

    /** Empty if the element is not displayed. */
    String text(String selector) {
        return one(selector).getText();
    }

    List<String> texts(String selector) {
        one("body");
        return strings("return [...document.querySelectorAll(arguments[0])].map(found => found.textContent)", selector);
    }

    /** For what follows a move through the history, which begins a moment after the click. */
    void awaitText(String selector, String part) {
        waitUntil(() -> text(selector).contains(part));
        assertThat(text(selector)).contains(part);
    }

    void click(String selector) {
        one(selector).click();
    }

    boolean isInSight(String selector) {
        return (Boolean) run("""
                const { left, top, width, height } = arguments[0].getBoundingClientRect();
                return [top + 2, top + height - 2].every((y) => arguments[0].contains(document.elementFromPoint(left + width / 2, y)));
                """, one(selector));
    }

    String address() {
        one("body");
        return driver.getCurrentUrl();
    }

    void paste(String text) {
        transfer("paste", "data.setData('text/plain', text)", text);
    }

    void drop(String text) {
        transfer("drop", "data.items.add(new File([text], 'board.txt'))", text);
    }

    /** WebDriver can neither fill the clipboard nor drag in a file, so the event is made by script. */
    private void transfer(String type, String filling, String text) {
        one("body");
        run("""
                const [type, text] = arguments;
                const data = new DataTransfer();
                %s;
                document.activeElement.blur();
                document.dispatchEvent(Object.assign(new Event(type), { clipboardData: data, dataTransfer: data }));
                """.formatted(filling), type, text);
    }

    /** Presses keys wherever the focus is. */
    void press(CharSequence... keys) {
        one("body");
        new Actions(driver).sendKeys(keys).perform();
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    List<String> strings(String script, Object... arguments) {
        return ((List<?>) run(script, arguments)).stream().map(String::valueOf).toList();
    }

    Path download(String name) {
        Path file = downloads.resolve(name);
        waitUntil(() -> file.toFile().length() > 0);
        return file;
    }

    /** What axe finds in the page as it stands, with all its default rules. */
    List<String> accessibilityViolations() {
        one("body");
        if (run("return window.axe?.version") == null) {
            run(resource("/axe.min.js"));
        }
        return strings("""
                return window.axe.run({ resultTypes: ["violations"] }).then(({ violations }) =>
                  violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)));
                """);
    }

    /** Script errors and refused loads since the last call. Only Chromium's driver reports them. */
    List<String> complaints() {
        if (!DriverProcess.IS_CHROMIUM) {
            return List.of();
        }
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    /** Gives up quietly, and leaves it to the caller's assertion to say what is wrong. */
    static void waitUntil(BooleanSupplier condition) {
        Instant end = Instant.now().plus(PATIENCE);
        while (!condition.getAsBoolean() && Instant.now().isBefore(end)) {
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        }
    }

    @Override
    public void close() {
        try (process) {
            driver.quit();
        } finally {
            Files.delete(downloads.toFile());
        }
    }
}
