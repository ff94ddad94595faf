package io.gridmate.cli.internal.report;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** An installed Chromium, headless and off the network. Nothing is ever downloaded. */
final class Browser implements AutoCloseable {
    private final ChromeDriverService service;
    private final RemoteWebDriver driver;

    Browser() throws IOException {
        ChromeOptions options = new ChromeOptions()
                .setBinary(find("CHROMIUM", "chromium", "chromium-browser", "google-chrome"))
                .addArguments(
                        "--headless",
                        "--window-size=1400,1100",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--no-proxy-server",
                        "--host-resolver-rules=MAP * ~NOTFOUND");
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox"); // Chromium refuses to start as root with it.
        }
        options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "WARNING"));
        service = new ChromeDriverService.Builder()
                .usingDriverExecutable(find("CHROMEDRIVER", "chromedriver"))
                .usingAnyFreePort()
                .build();
        service.start();
        try {
            driver = new RemoteWebDriver(service.getUrl(), options, false);
        } catch (RuntimeException fault) {
            service.stop();
            throw fault;
        }
    }

    /** The program that an environment variable names, or else the first of these names on the PATH. */
    private static File find(String variable, String... names) {
        String why = "the page's tests need " + names[0] + ": put it on the PATH, or set " + variable + " to it";
        return Optional.ofNullable(System.getenv(variable))
                .map(Path::of)
                .or(() -> Arrays.stream(names)
                        .flatMap(name -> Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                                .map(folder -> Path.of(folder, name)))
                        .filter(Files::isExecutable)
                        .findFirst())
                .map(Path::toFile)
                .orElseGet(() -> "true".equals(System.getenv("CI")) ? fail(why) : skip(why));
    }

    private static File skip(String why) {
        System.err.println("Skipped: " + why);
        return abort(why);
    }

    void open(Path page) {
        driver.get(page.toUri().toString());
    }

    WebElement one(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    String text(String selector) {
        return one(selector).getText();
    }

    List<String> texts(String selector) {
        String script = "return [...document.querySelectorAll(arguments[0])].map(found => found.textContent)";
        return ((List<?>) run(script, selector)).stream().map(String::valueOf).toList();
    }

    /** Presses keys wherever the focus is. */
    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** Clicks this many pixels from an element's middle. */
    void clickAt(String selector, int right, int down) {
        new Actions(driver, Duration.ZERO)
                .moveToElement(one(selector), right, down)
                .click()
                .perform();
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    /** Script errors and refused loads since the last call. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        try {
            driver.quit();
        } finally {
            service.stop();
        }
    }
}
