package io.gridmate.cli.internal.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import io.gridmate.cli.internal.browser.Browsers.Screen;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The WebDriver of the browser that {@code -Dbrowser} names. Its browser is headless and off the network. */
final class DriverProcess implements AutoCloseable {
    private static final String NAME = System.getProperty("browser", "chromium");
    static final boolean IS_CHROMIUM = NAME.equals("chromium");

    private static final int SYSTEM_HAS_NO_BROWSER = 69;
    private static final Pattern PORT = Pattern.compile("(?:successfully on port |Listening on 127.0.0.1:)(\\d+)");

    private final String browser;
    private final Process process;

    DriverProcess() {
        try {
            List<String> paths = findOrInstall();
            browser = paths.get(0);
            process = new ProcessBuilder(paths.get(1), "--port=0")
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    private static List<String> findOrInstall() throws IOException {
        Path script = Path.of(System.getProperty("gridmate.root"), "infra", "browser");
        Process finder = new ProcessBuilder("bash", script.toString(), NAME)
                .redirectErrorStream(true)
                .start();
        List<String> lines = finder.inputReader().lines().toList();
        int status = finder.onExit().join().exitValue();
        String said = String.join("\n", lines);
        if (status == SYSTEM_HAS_NO_BROWSER && !"true".equals(System.getenv("CI"))) {
            System.err.println("Skipping the pages' tests. " + said);
            abort(said);
        }
        assertThat(status).as(said).isZero();
        return lines.subList(lines.size() - 2, lines.size());
    }

    RemoteWebDriver startBrowser(Screen screen, Path downloads) {
        BufferedReader output = process.inputReader();
        String port = output.lines()
                .map(PORT::matcher)
                .filter(Matcher::find)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the driver of " + browser + " did not start"))
                .group(1);
        Thread drain = new Thread(() -> output.lines().forEach(line -> {})); // A full pipe would stop the driver.
        drain.setDaemon(true);
        drain.start();
        try {
            var capabilities = IS_CHROMIUM ? chromium(screen, downloads) : firefox(screen, downloads);
            return new RemoteWebDriver(
                    URI.create("http://127.0.0.1:" + port).toURL(), new ImmutableCapabilities(capabilities), false);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    private Map<String, Object> chromium(Screen screen, Path downloads) {
        List<String> arguments = new ArrayList<>(List.of(
                "--headless",
                "--window-size=" + screen.width + "," + screen.height,
                "--blink-settings=preferredColorScheme=" + (screen == Screen.PHONE ? 0 : 1),
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--disable-smooth-scrolling",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"));
        if ("root".equals(System.getProperty("user.name"))) {
            arguments.add("--no-sandbox"); // Chromium refuses to start as root with it.
        }
        Map<String, Object> options = new HashMap<>(Map.of(
                "binary", browser,
                "args", arguments,
                "prefs", Map.of("download.default_directory", downloads.toString())));
        if (screen == Screen.PHONE) {
            var metrics = Map.of("width", screen.width, "height", screen.height, "pixelRatio", 2, "touch", true);
            options.put("mobileEmulation", Map.of("deviceMetrics", metrics));
        }
        return Map.of("goog:chromeOptions", options, "goog:loggingPrefs", Map.of("browser", "WARNING"));
    }

    private Map<String, Object> firefox(Screen screen, Path downloads) {
        Map<String, Object> preferences = Map.ofEntries(
                Map.entry("layout.css.prefers-color-scheme.content-override", screen == Screen.PHONE ? 0 : 1),
                Map.entry("general.smoothScroll", false),
                Map.entry("browser.download.folderList", 2),
                Map.entry("browser.download.dir", downloads.toString()),
                Map.entry("browser.download.alwaysOpenPanel", false),
                Map.entry("network.proxy.type", 0),
                Map.entry("network.dns.disabled", true),
                Map.entry("network.captive-portal-service.enabled", false),
                Map.entry("network.connectivity-service.enabled", false));
        List<String> arguments = List.of("--headless", "--width=" + screen.width, "--height=" + screen.height);
        return Map.of("moz:firefoxOptions", Map.of("binary", browser, "args", arguments, "prefs", preferences));
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroy);
        process.toHandle().destroy(); // Unlike the process, its handle leaves the drained output open.
    }
}
