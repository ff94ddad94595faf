package io.gridmate.render;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A PNG of a strategy or an explanation: a caption, a figure and a key. It needs no display and no font. */
public abstract sealed class Picture permits CellPicture, OverviewPicture, CoinsPicture {
    private static final int MARGIN = 28;
    private static final int CAPTION_HEIGHT = 60;
    private static final int KEY_CELL = 22;
    private static final int KEY_GAP = 20;

    static {
        // Otherwise a stale DISPLAY fails the drawing, and macOS starts a Dock icon.
        System.setProperty("java.awt.headless", "true");
    }

    /** A symbol that is {@code cells} wide, and what it means. */
    record KeyEntry(String meaning, int cells, Consumer<Pieces> symbol) {}

    /** Cell by cell if the area allows it, and otherwise as an overview. */
    static Picture of(Overlay overlay, Window area) {
        CellPicture detailed = new CellPicture(overlay, area);
        return detailed.fits() ? detailed : new OverviewPicture(overlay, area);
    }

    /** The figure's width in pixels. */
    abstract int width();

    abstract int height();

    /** Paints the figure with its top left corner at the origin. */
    abstract void paint(Graphics2D pen);

    abstract List<KeyEntry> key();

    /** Whether the board is too large to be drawn cell by cell. */
    public boolean isOverview() {
        return this instanceof OverviewPicture;
    }

    /** Leaves the stream open. */
    public void writePng(String verdict, String figures, OutputStream out) throws IOException {
        // ImageIO's own choice of stream would go through a temporary file.
        try (ImageOutputStream buffer = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image(verdict, figures), "png", buffer);
        }
    }

    private BufferedImage image(String verdict, String figures) {
        List<KeyEntry> key = key();
        double captionWidth = Math.max(Lettering.TITLE.width(verdict), Lettering.NOTE.width(figures));
        double keyWidth = key.stream().mapToDouble(Picture::widthOf).sum() - KEY_GAP;
        int width = 2 * MARGIN + (int) Math.max(width(), Math.max(captionWidth, keyWidth));
        int keyHeight = key.isEmpty() ? 0 : KEY_GAP + KEY_CELL;
        int height = 2 * MARGIN + CAPTION_HEIGHT + height() + keyHeight;

        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        Graphics2D pen = image.createGraphics();
        pen.setColor(Palette.PAPER);
        pen.fillRect(0, 0, width, height);
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.translate(MARGIN, MARGIN);
        Lettering.TITLE.write(pen, verdict, 0, 8);
        Lettering.NOTE.write(pen, figures, 0, 38);
        pen.translate(0, CAPTION_HEIGHT);
        paint((Graphics2D) pen.create());
        pen.translate(0, height() + KEY_GAP);
        for (KeyEntry entry : key) {
            entry.symbol().accept(new Pieces(pen, KEY_CELL, 0, 0));
            Lettering.NOTE.write(pen, entry.meaning(), textOffset(entry), KEY_CELL / 2.0 - 1);
            pen.translate(widthOf(entry), 0);
        }
        return image;
    }

    private static int textOffset(KeyEntry entry) {
        return entry.cells() * KEY_CELL + 8;
    }

    private static int widthOf(KeyEntry entry) {
        return textOffset(entry) + (int) Lettering.NOTE.width(entry.meaning()) + KEY_GAP;
    }
}
