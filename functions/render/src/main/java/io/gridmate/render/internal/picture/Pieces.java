package io.gridmate.render.internal.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;

/** The shapes that stand on a board, for cells of {@code size} pixels. Each is placed by its top left corner. */
record Pieces(Graphics2D pen, int size) {
    void trap(int x, int y) {
        pen.setColor(Palette.TRAP);
        pen.fillRect(x, y, size, size);
    }

    void dominoAcross(int x, int y) {
        slab(x, y, 2, 1, Palette.ACROSS);
    }

    void dominoDown(int x, int y) {
        slab(x, y, 1, 2, Palette.DOWN);
    }

    void slab(int x, int y, int cols, int rows, Color color) {
        int gap = Math.max(1, size / 14);
        double corner = size * 0.45;
        pen.setColor(color);
        pen.fill(new RoundRectangle2D.Double(
                x + gap, y + gap, cols * size - 2 * gap, rows * size - 2 * gap, corner, corner));
    }

    void winningStart(int x, int y) {
        double radius = Math.max(Math.min(5, size * 0.29), size * 0.21);
        disc(x, y, radius, Palette.INK);
        disc(x, y, radius - Math.max(0.8, size * 0.035), Palette.WINNING);
    }

    void start(int x, int y) {
        disc(x, y, size * 0.43, Palette.START);
        Path2D star = new Path2D.Double();
        star.moveTo(x + size / 2.0, y + size * 0.2);
        for (int point = 1; point < 10; point++) {
            double reach = size * (point % 2 == 0 ? 0.3 : 0.13);
            double angle = point * Math.PI / 5;
            star.lineTo(x + size / 2.0 + reach * Math.sin(angle), y + size / 2.0 - reach * Math.cos(angle));
        }
        pen.setColor(Color.WHITE);
        pen.fill(star);
    }

    /** A ring around a cell too small to find by its star. */
    void beacon(double centreX, double centreY) {
        Ellipse2D ring = new Ellipse2D.Double(centreX - 11, centreY - 11, 22, 22);
        pen.setColor(Color.WHITE);
        pen.setStroke(new BasicStroke(7));
        pen.draw(ring);
        pen.setColor(Palette.START);
        pen.setStroke(new BasicStroke(3.5f));
        pen.draw(ring);
    }

    void coin(int x, int y) {
        disc(x, y, size * 0.39, Palette.INK);
        disc(x, y, size * 0.39 - Math.max(1, size * 0.03), Palette.WINNING);
    }

    private void disc(int x, int y, double radius, Color color) {
        pen.setColor(color);
        pen.fill(new Ellipse2D.Double(x + size / 2.0 - radius, y + size / 2.0 - radius, 2 * radius, 2 * radius));
    }
}
