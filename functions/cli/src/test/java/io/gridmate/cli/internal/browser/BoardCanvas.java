package io.gridmate.cli.internal.browser;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.interactions.WheelInput;

/**
 * A mouse or a finger on the drawing of a board. Places are rows and columns, and a half is the line between two
 * cells. They hold for a board so small that its cells have their full size; the rest of the canvas is in pixels.
 */
record BoardCanvas(Browser browser, PointerInput.Kind kind, int rows, int cols) {
    private static final int CELL = 64;
    /** The axes' numbers push a hunter board this far right of, and below, the canvas's middle. */
    private static final int AXIS_SHIFT = 10;

    static BoardCanvas mouse(Browser browser, int rows, int cols) {
        return new BoardCanvas(browser, PointerInput.Kind.MOUSE, rows, cols);
    }

    static BoardCanvas finger(Browser browser, int rows, int cols) {
        return new BoardCanvas(browser, PointerInput.Kind.TOUCH, rows, cols);
    }

    /** With what the browser's screen has. */
    static BoardCanvas of(Browser browser, int rows, int cols) {
        return browser.screen == Browsers.Screen.PHONE ? finger(browser, rows, cols) : mouse(browser, rows, cols);
    }

    /** Clicks twice at the place on the screen where a button is at first. */
    void doubleClickOn(String selector) {
        PointerInput pointer = new PointerInput(kind, kind.name());
        Sequence steps = new Sequence(pointer, 0)
                .addAction(pointer.createPointerMove(
                        Duration.ZERO, PointerInput.Origin.fromElement(browser.one(selector)), 40, 0));
        for (int click = 0; click < 2; click++) {
            steps.addAction(pointer.createPointerDown(0)).addAction(pointer.createPointerUp(0));
        }
        browser.driver.perform(List.of(steps));
    }

    /** Drags over the last two cells of the last row, by mouse, which alone can be held while something happens. */
    void dragAround(Runnable meanwhile) {
        new Actions(browser.driver, Duration.ZERO)
                .moveToElement(canvas(), right(cols - 2), down(rows - 1))
                .clickAndHold()
                .moveByOffset(CELL, 0)
                .perform();
        meanwhile.run();
        new Actions(browser.driver, Duration.ZERO).release().perform();
    }

    void tap(double row, double col) {
        drag(row, col);
    }

    void doubleClick(int row, int col) {
        new Actions(browser.driver, Duration.ZERO)
                .moveToElement(canvas(), right(col), down(row))
                .doubleClick()
                .perform();
    }

    /** Presses on the first row and column, and moves through the others. */
    void drag(double... places) {
        int[] pixels = new int[places.length];
        Arrays.setAll(pixels, i -> i % 2 == 0 ? right(places[i + 1]) : down(places[i - 1]));
        dragPixels(pixels);
    }

    /** The same, with pixels right of and below the middle. */
    void dragPixels(int... pixels) {
        browser.driver.perform(List.of(stroke(kind.name(), pixels)));
    }

    /** Spreads two fingers from the middle to four times their distance. */
    void pinchOut() {
        browser.driver.perform(
                List.of(stroke("thumb", -25, 0, -60, 0, -100, 0), stroke("index", 25, 0, 60, 0, 100, 0)));
    }

    void wheel(int right, int down, int pixels) {
        new Actions(browser.driver, Duration.ZERO)
                .scrollFromOrigin(WheelInput.ScrollOrigin.fromElement(canvas(), right, down), 0, pixels)
                .perform();
    }

    /** The red, green and blue drawn at a place, such as {@code #273043}. */
    String colorAt(double row, double col) {
        return (String) browser.run("""
                const [canvas, right, down] = arguments;
                const [x, y] = [canvas.width / 2 + right * devicePixelRatio, canvas.height / 2 + down * devicePixelRatio];
                const copy = new OffscreenCanvas(1, 1).getContext("2d"); // Reading the page's own draws a warning.
                copy.drawImage(canvas, -Math.round(x), -Math.round(y));
                const [...rgb] = copy.getImageData(0, 0, 1, 1).data.slice(0, 3);
                return "#" + rgb.map((part) => part.toString(16).padStart(2, "0")).join("");
                """, canvas(), right(col), down(row));
    }

    /** The stylesheet's colour of this name. */
    String color(String name) {
        return (String)
                browser.run("return getComputedStyle(document.body).getPropertyValue(arguments[0])", "--" + name);
    }

    private Sequence stroke(String name, int... pixels) {
        PointerInput pointer = new PointerInput(kind, name);
        PointerInput.Origin middle = PointerInput.Origin.fromElement(canvas());
        Sequence steps = new Sequence(pointer, 0);
        for (int i = 0; i < pixels.length; i += 2) {
            steps.addAction(pointer.createPointerMove(Duration.ZERO, middle, pixels[i], pixels[i + 1]));
            if (i == 0) {
                steps.addAction(pointer.createPointerDown(0));
            }
        }
        return steps.addAction(pointer.createPointerUp(0));
    }

    private WebElement canvas() {
        WebElement canvas = browser.one("#board");
        browser.run("arguments[0].scrollIntoView({ block: 'nearest' })", canvas);
        return canvas;
    }

    private int right(double col) {
        return (int) ((col - (cols - 1) / 2.0) * CELL) + AXIS_SHIFT;
    }

    private int down(double row) {
        return (int) ((row - (rows - 1) / 2.0) * CELL) + AXIS_SHIFT;
    }
}
