package io.gridmate.render;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Path2D;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * Text as pen strokes. A server's JDK often has no font, nor the library to draw one, and then {@code drawString}
 * throws. The alphabet covers the pictures' own words, so users' names are never drawn.
 *
 * @param height of a capital, in pixels
 */
record Lettering(double height, Color color) {
    static final Lettering TITLE = new Lettering(17, Palette.INK);
    static final Lettering NOTE = new Lettering(11, Palette.SOFT_INK);
    static final Lettering NUMBER = new Lettering(9, Palette.SOFT_INK);

    private static final String LETTERS = "/io/gridmate/render/internal/picture/letters.txt";
    private static final double CAPITAL = 10;
    private static final double SPACING = 2.7;
    private static final Map<Character, Glyph> GLYPHS = readGlyphs();

    private record Glyph(double width, Shape strokes) {}

    double width(String text) {
        double units =
                text.chars().mapToDouble(c -> glyph((char) c).width() + SPACING).sum();
        return (units - SPACING) * height / CAPITAL;
    }

    /** Writes from {@code left}, with the middle of a capital at {@code middle}. */
    void write(Graphics2D pen, String text, double left, double middle) {
        double scale = height / CAPITAL;
        AffineTransform place = new AffineTransform(scale, 0, 0, scale, left, middle - height / 2);
        Path2D strokes = new Path2D.Double();
        for (int i = 0; i < text.length(); i++) {
            Glyph glyph = glyph(text.charAt(i));
            strokes.append(glyph.strokes().getPathIterator(place), false);
            place.translate(glyph.width() + SPACING, 0);
        }
        pen.setColor(color);
        pen.setStroke(new BasicStroke((float) (1.4 * scale), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(strokes);
    }

    void centre(Graphics2D pen, String text, double x, double y) {
        write(pen, text, x - width(text) / 2, y);
    }

    private static Glyph glyph(char symbol) {
        return Objects.requireNonNull(GLYPHS.get(symbol), () -> "letters.txt lacks '" + symbol + "'");
    }

    private static Map<Character, Glyph> readGlyphs() {
        Map<Character, Glyph> glyphs = new HashMap<>(Map.of(' ', new Glyph(2, new Path2D.Double())));
        Uncheck.get(() -> IOUtils.resourceToString(LETTERS, StandardCharsets.UTF_8))
                .lines()
                .filter(line -> !line.startsWith("#"))
                .forEach(line -> {
                    List<String> parts = List.of(line.substring(2).split(" \\| ", -1));
                    Path2D strokes = new Path2D.Double();
                    parts.subList(1, parts.size()).forEach(part -> strokes.append(stroke(part), false));
                    glyphs.put(line.charAt(0), new Glyph(Double.parseDouble(parts.get(0)), strokes));
                });
        return glyphs;
    }

    private static Shape stroke(String text) {
        double[] at = Arrays.stream(text.replace("arc ", "").split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        if (text.startsWith("arc")) {
            return new Arc2D.Double(at[0], at[1], at[2], at[3], at[4], at[5], Arc2D.OPEN);
        }
        Path2D line = new Path2D.Double();
        line.moveTo(at[0], at[1]);
        for (int i = 2; i < at.length; i += 2) {
            line.lineTo(at[i], at[i + 1]);
        }
        return line;
    }
}
