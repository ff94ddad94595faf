package io.gridmate.cli.internal.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Lends each test a browser. One is started for each screen, and serves every test class until the run ends. */
final class Browsers implements BeforeEachCallback, AfterEachCallback {
    private final Screen screen;
    private Browser browser;

    enum Screen {
        DESKTOP(1280, 1100),
        /** With touch, and in dark mode. */
        PHONE(390, 844);

        final int width;
        final int height;

        Screen(int width, int height) {
            this.width = width;
            this.height = height;
        }
    }

    Browsers(Screen screen) {
        this.screen = screen;
    }

    Browser get() {
        return browser;
    }

    /** Not before all: Surefire would then count no test as skipped, and say nothing. */
    @Override
    public void beforeEach(ExtensionContext context) {
        browser = context.getRoot()
                .getStore(ExtensionContext.Namespace.create(Browsers.class))
                .getOrComputeIfAbsent(screen, Browser::new, Browser.class);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (browser != null) {
            assertThat(browser.complaints()).as("the page's errors").isEmpty();
        }
    }
}
