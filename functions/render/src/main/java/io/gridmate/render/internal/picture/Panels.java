package io.gridmate.render.internal.picture;

/**
 * A window cut into panels of equal size. A thin strip wraps like text, a wide one into panels below each other and a
 * tall one into panels side by side. Any other window is one panel.
 */
record Panels(Window whole, int panelRows, int panelCols) {
    private static final int LONGEST_UNFOLDED = 40;
    private static final int THIN = 8;

    static Panels of(Window window) {
        return new Panels(window, fold(window.rows(), window.cols()), fold(window.cols(), window.rows()));
    }

    /** A round length that makes the panels, with room for numbers between them, fill a rough square. */
    private static int fold(int length, int thickness) {
        if (length <= LONGEST_UNFOLDED || length / thickness < THIN) {
            return length;
        }
        return Math.min(length, 10 * (int) Math.ceil(Math.sqrt(length * (thickness + 3.0)) / 10 + 0.5));
    }

    int panelsDown() {
        return (whole.cols() + panelCols - 1) / panelCols;
    }

    int panelsAcross() {
        return (whole.rows() + panelRows - 1) / panelRows;
    }

    Window panel(int down, int across) {
        int rowsBefore = across * panelRows;
        int colsBefore = down * panelCols;
        return new Window(
                whole.top() + rowsBefore,
                whole.left() + colsBefore,
                Math.min(panelRows, whole.rows() - rowsBefore),
                Math.min(panelCols, whole.cols() - colsBefore));
    }
}
