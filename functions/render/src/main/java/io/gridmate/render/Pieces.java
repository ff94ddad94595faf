package io.gridmate.render;

import io.gridmate.engine.Step;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Paint;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;

/** The shapes that stand on one cell, which is {@code size} pixels wide and has its top left corner at (x, y). */
record Pieces(Graphics2D pen, int size, int x, int y) {
    void square(Paint paint) {
        pen.setPaint(paint);
        pen.fillRect(x, y, size, size);
    }

    void trap() {
        square(Palette.TRAP);
    }

    /** The faint edge shows the grid where no dominoes do. */
    void floor() {
        square(Palette.PAPER);
        new Pieces(pen, size - 1, x, y).square(Palette.FLOOR);
    }

    void domino(Step to) {
        new Pieces(pen, size, x + Math.min(0, to.right()) * size, y + Math.min(0, to.down()) * size)
                .slab(
                        1 + Math.abs(to.down()),
                        1 + Math.abs(to.right()),
                        to.down() == 0 ? Palette.ACROSS : Palette.DOWN);
    }

    void line(Step to) {
        stroke(Palette.LINE, 0.5, 0.5, to.right() + 0.5, to.down() + 0.5);
        circle(0.14, Palette.LINE);
        new Pieces(pen, size, x + to.right() * size, y + to.down() * size).circle(0.14, Palette.LINE);
    }

    void wallToTheRight() {
        stroke(Palette.INK, 1, 0, 1, 1);
    }

    void wallBelow() {
        stroke(Palette.INK, 0, 1, 1, 1);
    }

    void token() {
        circle(0.42, Palette.INK);
        circle(0.3, Color.WHITE);
        circle(0.17, Palette.INK);
    }

    /** A coin, or a missable cell. */
    void disc() {
        amber(0.38);
    }

    void winningStart() {
        amber(Math.max(Math.min(5.0 / size, 0.29), 0.21));
    }

    void bottleneck() {
        star(2, 0.34, 0.34, Palette.BOTTLENECK);
    }

    void start() {
        circle(0.43, Palette.START);
        star(5, 0.3, 0.13, Color.WHITE);
    }

    void cross() {
        stroke(Palette.START, 0.32, 0.32, 0.68, 0.68);
        stroke(Palette.START, 0.32, 0.68, 0.68, 0.32);
    }

    void slab(int rows, int cols, Color color) {
        int gap = Math.max(1, size / 14);
        double corner = size * 0.45;
        pen.setColor(color);
        pen.fill(new RoundRectangle2D.Double(
                x + gap, y + gap, cols * size - 2 * gap, rows * size - 2 * gap, corner, corner));
    }

    /** A ring around a cell too small to find by its star. */
    void ring() {
        Ellipse2D ring = new Ellipse2D.Double(x + size / 2.0 - 11, y + size / 2.0 - 11, 22, 22);
        pen.setColor(Color.WHITE);
        pen.setStroke(new BasicStroke(7));
        pen.draw(ring);
        pen.setColor(Palette.START);
        pen.setStroke(new BasicStroke(3.5f));
        pen.draw(ring);
    }

    // From here on, lengths are shares of a cell.

    private void amber(double radius) {
        circle(radius, Palette.INK);
        circle(radius - Math.max(0.8 / size, 0.03), Palette.WINNING);
    }

    private void star(int points, double outer, double inner, Color color) {
        Path2D star = new Path2D.Double();
        star.moveTo(x + size / 2.0, y + size * (0.5 - outer));
        for (int corner = 1; corner < 2 * points; corner++) {
            double reach = size * (corner % 2 == 0 ? outer : inner);
            double angle = corner * Math.PI / points;
            star.lineTo(x + size / 2.0 + reach * Math.sin(angle), y + size / 2.0 - reach * Math.cos(angle));
        }
        pen.setColor(color);
        pen.fill(star);
    }

    private void stroke(Color color, double fromX, double fromY, double toX, double toY) {
        pen.setColor(color);
        pen.setStroke(new BasicStroke(Math.max(1.5f, size * 0.11f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(new Line2D.Double(x + size * fromX, y + size * fromY, x + size * toX, y + size * toY));
    }

    private void circle(double radius, Color color) {
        double inset = size * (0.5 - radius);
        pen.setColor(color);
        pen.fill(new Ellipse2D.Double(x + inset, y + inset, 2 * radius * size, 2 * radius * size));
    }
}
