package io.gridmate.render.internal.picture;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** A board too large for dominoes, as a map: dark where the traps are, and hatched where the overlay highlights cells. */
final class OverviewFigure implements Figure {
    private static final int LARGEST_SIDE = 2048;
    /** A thinner strip is stretched to this. */
    private static final int SMALLEST_SIDE = 96;

    private final Overlay overlay;
    private final Window window;
    private final int mapWidth;
    private final int mapHeight;

    OverviewFigure(Overlay overlay, Window window) {
        this.overlay = overlay;
        this.window = window;
        double fitting = (double) LARGEST_SIDE / Math.max(window.rows(), window.cols());
        double scale = fitting < 1 ? fitting : Math.floor(fitting);
        this.mapWidth = Math.max(SMALLEST_SIDE, (int) Math.round(window.cols() * scale));
        this.mapHeight = Math.max(SMALLEST_SIDE, (int) Math.round(window.rows() * scale));
    }

    @Override
    public int width() {
        return Axes.beside(window) + mapWidth + Axes.overhang(window);
    }

    @Override
    public int height() {
        return Axes.ABOVE + mapHeight;
    }

    @Override
    public void paint(Graphics2D pen) {
        double cellWidth = (double) mapWidth / window.cols();
        double cellHeight = (double) mapHeight / window.rows();
        pen.translate(Axes.beside(window), Axes.ABOVE);
        pen.drawImage(map(), 0, 0, null);
        Axes.paint(pen, window, cellWidth, cellHeight);
        overlay.focus()
                .filter(window::contains)
                .ifPresent(start -> new Pieces(pen, 1)
                        .ring(
                                (start.col() - window.left() + 0.5) * cellWidth,
                                (start.row() - window.top() + 0.5) * cellHeight));
    }

    private BufferedImage map() {
        int rows = Math.min(window.rows(), mapHeight);
        int cols = Math.min(window.cols(), mapWidth);
        BlockCounts blocks = new BlockCounts(overlay, window, rows, cols);
        BufferedImage map = new BufferedImage(mapWidth, mapHeight, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < mapHeight; y++) {
            for (int x = 0; x < mapWidth; x++) {
                int row = y * rows / mapHeight;
                int col = x * cols / mapWidth;
                int free = blocks.isNearHighlight(row, col) ? hatched(x, y) : Palette.DOWN.getRGB();
                // Squared, so that scattered traps do not turn the whole map to mud.
                double shade = Math.pow(blocks.trapShare(row, col), 2);
                map.setRGB(x, y, Palette.mix(free, Palette.TRAP.getRGB(), shade));
            }
        }
        return map;
    }

    private static int hatched(int x, int y) {
        return ((x + y) % 8 < 2 ? Palette.HATCH : Palette.WINNING).getRGB();
    }

    @Override
    public List<KeyEntry> key() {
        List<KeyEntry> key = new ArrayList<>();
        key.add(new KeyEntry("free cells", 1, pieces -> swatch(pieces, (x, y) -> Palette.DOWN.getRGB())));
        key.add(new KeyEntry("traps", 1, pieces -> pieces.trap(0, 0)));
        overlay.highlightMeaning()
                .ifPresent(meaning ->
                        key.add(new KeyEntry(meaning, 1, pieces -> swatch(pieces, OverviewFigure::hatched))));
        if (overlay.focus().isPresent()) {
            key.add(new KeyEntry("start", 1, pieces -> pieces.ring(pieces.size() / 2.0, pieces.size() / 2.0)));
        }
        return key;
    }

    private static void swatch(Pieces pieces, IntBinaryOperator colorAt) {
        BufferedImage swatch = new BufferedImage(pieces.size(), pieces.size(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < pieces.size(); y++) {
            for (int x = 0; x < pieces.size(); x++) {
                swatch.setRGB(x, y, colorAt.applyAsInt(x, y));
            }
        }
        pieces.pen().drawImage(swatch, 0, 0, null);
    }
}
