package io.gridmate.render.internal.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;

/** The shapes that stand on a board, for cells of {@code size} pixels. Each is placed by its top left corner. */
record Pieces(Graphics2D pen, int size) {
    void trap(int x, int y) {
        pen.setColor(Palette.TRAP);
        pen.fillRect(x, y, size, size);
    }

    /** Covers this cell and the side neighbour that lies so many rows down and columns right. */
    void domino(int x, int y, int down, int right) {
        slab(
                x + Math.min(0, right) * size,
                y + Math.min(0, down) * size,
                1 + Math.abs(right),
                1 + Math.abs(down),
                down == 0 ? Palette.ACROSS : Palette.DOWN);
    }

    /** Joins this cell to the one that lies so many rows down and columns right. */
    void line(int x, int y, int down, int right) {
        stroke(Palette.LINE, 0.1, x + size * 0.5, y + size * 0.5, x + size * (right + 0.5), y + size * (down + 0.5));
        disc(x, y, size * 0.14, Palette.LINE);
        disc(x + right * size, y + down * size, size * 0.14, Palette.LINE);
    }

    void wallToTheRight(int x, int y) {
        stroke(Palette.INK, 0.12, x + size, y, x + size, y + size);
    }

    void wallBelow(int x, int y) {
        stroke(Palette.INK, 0.12, x, y + size, x + size, y + size);
    }

    /** The faint edge of a cell, where no dominoes show the grid. */
    void outline(int x, int y) {
        pen.setColor(Palette.PAPER);
        pen.setStroke(new BasicStroke(1));
        pen.drawRect(x, y, size, size);
    }

    void token(int x, int y) {
        disc(x, y, size * 0.42, Palette.INK);
        disc(x, y, size * 0.3, Color.WHITE);
        disc(x, y, size * 0.17, Palette.INK);
    }

    void missable(int x, int y) {
        disc(x, y, size * 0.36, Palette.INK);
        disc(x, y, size * 0.36 - Math.max(0.8, size * 0.03), Palette.WINNING);
    }

    void bottleneck(int x, int y) {
        Path2D diamond = new Path2D.Double();
        diamond.moveTo(x + size * 0.5, y + size * 0.16);
        diamond.lineTo(x + size * 0.84, y + size * 0.5);
        diamond.lineTo(x + size * 0.5, y + size * 0.84);
        diamond.lineTo(x + size * 0.16, y + size * 0.5);
        pen.setColor(Palette.BOTTLENECK);
        pen.fill(diamond);
    }

    void cross(int x, int y) {
        stroke(Palette.START, 0.12, x + size * 0.32, y + size * 0.32, x + size * 0.68, y + size * 0.68);
        stroke(Palette.START, 0.12, x + size * 0.32, y + size * 0.68, x + size * 0.68, y + size * 0.32);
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
    void ring(double centreX, double centreY) {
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

    /** The width is a share of a cell. */
    private void stroke(Color color, double width, double fromX, double fromY, double toX, double toY) {
        pen.setColor(color);
        pen.setStroke(
                new BasicStroke((float) Math.max(1.5, size * width), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(new Line2D.Double(fromX, fromY, toX, toY));
    }

    private void disc(int x, int y, double radius, Color color) {
        pen.setColor(color);
        pen.fill(new Ellipse2D.Double(x + size / 2.0 - radius, y + size / 2.0 - radius, 2 * radius, 2 * radius));
    }
}
