package io.gridmate.render;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** A board too large for dominoes, as a map: dark where the traps are, and hatched where the overlay highlights cells. */
final class OverviewPicture extends Picture {
    private static final int LARGEST_SIDE = 2048;
    /** A thinner strip is stretched to this. */
    private static final int SMALLEST_SIDE = 96;

    private static final int CHUNK = 1 << 14;

    private final Overlay overlay;
    private final Window area;
    private final int mapWidth;
    private final int mapHeight;

    OverviewPicture(Overlay overlay, Window area) {
        this.overlay = overlay;
        this.area = area;
        double fitting = (double) LARGEST_SIDE / Math.max(area.rows(), area.cols());
        double scale = fitting < 1 ? fitting : Math.floor(fitting);
        this.mapWidth = Math.max(SMALLEST_SIDE, (int) Math.round(area.cols() * scale));
        this.mapHeight = Math.max(SMALLEST_SIDE, (int) Math.round(area.rows() * scale));
    }

    @Override
    int width() {
        return Axes.beside(area) + mapWidth + Axes.overhang(area.lastCol());
    }

    @Override
    int height() {
        return Axes.ABOVE + mapHeight;
    }

    @Override
    void paint(Graphics2D pen) {
        pen.translate(Axes.beside(area), Axes.ABOVE);
        pen.setPaint(Palette.HATCHED);
        pen.fillRect(0, 0, mapWidth, mapHeight);
        paintBlocks(pen, Math.min(area.rows(), mapHeight), Math.min(area.cols(), mapWidth));
        Axes.paint(pen, area, (double) mapWidth / area.cols(), (double) mapHeight / area.rows(), overlay.focus());
    }

    /** Covers the hatching where nothing is highlighted, and then shades each block of cells by its share of traps. */
    private void paintBlocks(Graphics2D pen, int rows, int cols) {
        // Highlighted cells often lie on one colour of the checkerboard, so they count for two by two blocks.
        BufferedImage cover = new BufferedImage((cols + 1) / 2, (rows + 1) / 2, BufferedImage.TYPE_INT_ARGB);
        new Pieces(cover.createGraphics(), LARGEST_SIDE, 0, 0).square(Palette.DOWN);
        boolean[] highlighted = new boolean[rows * cols];
        int[] cells = new int[rows * cols];
        int[] traps = new int[rows * cols];
        byte[] text = new byte[CHUNK];
        for (int row = 0; row < area.rows(); row++) {
            int firstCell = (area.top() + row) * overlay.board().cols() + area.left();
            int firstBlock = (int) ((long) row * rows / area.rows()) * cols;
            for (int col = 0; col < area.cols(); col++) {
                if (col % CHUNK == 0) {
                    overlay.table().copy(firstCell + col, Math.min(CHUNK, area.cols() - col), text, 0);
                }
                int block = firstBlock + (int) ((long) col * cols / area.cols());
                byte symbol = text[col % CHUNK];
                cells[block]++;
                traps[block] += symbol == '#' ? 1 : 0;
                highlighted[block] |= symbol == 'W' || symbol == 'D';
            }
        }
        BufferedImage shade = new BufferedImage(cols, rows, BufferedImage.TYPE_INT_ARGB);
        for (int block = 0; block < cells.length; block++) {
            // Squared, so that scattered traps do not turn the whole map to mud.
            int opacity = (int) (255 * Math.pow((double) traps[block] / cells[block], 2));
            shade.setRGB(block % cols, block / cols, (opacity << 24) | (Palette.TRAP.getRGB() & 0xffffff));
            if (highlighted[block]) {
                cover.setRGB(block % cols / 2, block / cols / 2, 0);
            }
        }
        Graphics2D inBlocks = (Graphics2D) pen.create(0, 0, mapWidth, mapHeight);
        inBlocks.scale((double) mapWidth / cols, (double) mapHeight / rows);
        inBlocks.drawImage(cover, 0, 0, 2 * cover.getWidth(), 2 * cover.getHeight(), null);
        inBlocks.drawImage(shade, 0, 0, null);
    }

    @Override
    List<KeyEntry> key() {
        return List.of(
                        new KeyEntry("free cells", 1, pieces -> pieces.square(Palette.DOWN)),
                        new KeyEntry("traps", 1, Pieces::trap),
                        new KeyEntry(overlay.highlight(), 1, pieces -> pieces.square(Palette.HATCHED)),
                        new KeyEntry("start", 1, Pieces::ring))
                .subList(0, overlay.focus().isPresent() ? 4 : 3);
    }
}
