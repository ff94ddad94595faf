package io.gridmate.render;

import io.gridmate.render.internal.picture.Figure;
import io.gridmate.render.internal.picture.Figure.KeyEntry;
import io.gridmate.render.internal.picture.Lettering;
import io.gridmate.render.internal.picture.OverviewFigure;
import io.gridmate.render.internal.picture.Palette;
import io.gridmate.render.internal.picture.Pieces;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A PNG of a strategy or an explanation: a caption, a figure and a key. It needs no display and no font. */
public final class Picture {
    private static final int MARGIN = 28;
    private static final int CAPTION_HEIGHT = 60;
    private static final int KEY_CELL = 22;
    private static final int KEY_GAP = 20;

    static {
        // Otherwise a stale DISPLAY fails the drawing, and macOS starts a Dock icon.
        System.setProperty("java.awt.headless", "true");
    }

    private final String verdict;
    private final String figures;
    private final Figure figure;

    Picture(String verdict, String figures, Figure figure) {
        this.verdict = verdict;
        this.figures = figures;
        this.figure = figure;
    }

    /** Whether the board is too large to be drawn cell by cell. */
    public boolean isOverview() {
        return figure instanceof OverviewFigure;
    }

    /** Leaves the stream open. */
    public void writePng(OutputStream out) throws IOException {
        // ImageIO's own choice of stream would go through a temporary file.
        try (ImageOutputStream buffer = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(paint(), "png", buffer);
        }
    }

    private BufferedImage paint() {
        List<KeyEntry> key = figure.key();
        double captionWidth = Math.max(Lettering.TITLE.width(verdict), Lettering.NOTE.width(figures));
        double keyWidth = key.stream().mapToDouble(Picture::width).sum() - KEY_GAP;
        int width = 2 * MARGIN + (int) Math.max(figure.width(), Math.max(captionWidth, keyWidth));
        int keyHeight = key.isEmpty() ? 0 : KEY_GAP + KEY_CELL;
        int height = 2 * MARGIN + CAPTION_HEIGHT + figure.height() + keyHeight;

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
        figure.paint((Graphics2D) pen.create());
        pen.translate(0, figure.height() + KEY_GAP);
        for (KeyEntry entry : key) {
            entry.symbol().accept(new Pieces(pen, KEY_CELL, 0, 0));
            Lettering.NOTE.write(pen, entry.meaning(), textOffset(entry), KEY_CELL / 2.0 - 1);
            pen.translate(width(entry), 0);
        }
        return image;
    }

    private static int textOffset(KeyEntry entry) {
        return entry.cells() * KEY_CELL + 8;
    }

    private static int width(KeyEntry entry) {
        return textOffset(entry) + (int) Lettering.NOTE.width(entry.meaning()) + KEY_GAP;
    }
}
