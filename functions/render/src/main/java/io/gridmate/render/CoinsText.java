package io.gridmate.render;

import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Span;
import io.gridmate.render.Ink.Tone;
import io.gridmate.render.internal.RowExcerpt;
import java.util.List;

/** Draws a row and coins for a terminal. */
public final class CoinsText {
    private static final int WIDTH = 80;
    private static final int MAX_LINES = 6;

    private CoinsText() {}

    /** The row after these moves, with cell numbers above it. Of a long row, only the ends. */
    public static String draw(RowAndCoins row, List<Span> moves, Ink ink) {
        String cells = row.cells();
        int stride = Math.max(3, Integer.toString(cells.length() - 1).length()) + 1;
        int perLine = Math.min(20, WIDTH / stride);
        int[] places = RowExcerpt.of(cells.length(), perLine * MAX_LINES);
        StringBuilder text = new StringBuilder();
        for (int first = 0; first < places.length; first += perLine) {
            StringBuilder numbers = new StringBuilder();
            StringBuilder marks = new StringBuilder();
            for (int i = first; i < Math.min(first + perLine, places.length); i++) {
                String number = places[i] == RowExcerpt.GAP ? "" : Integer.toString(places[i]);
                numbers.append(" ".repeat(stride - 1 - number.length()))
                        .append(number)
                        .append(' ');
                marks.append(" ".repeat(stride - 3)).append(mark(cells, places[i], moves, ink));
            }
            text.append(ink.paint(Tone.FAINT, numbers.toString().stripTrailing()))
                    .append('\n');
            text.append(marks.toString().stripTrailing()).append('\n');
        }
        if (!moves.isEmpty()) {
            text.append(ink.paint(Tone.FAINT, "( )")).append(" covered by a coin\n");
        }
        return text.toString();
    }

    private static String mark(String cells, int cell, List<Span> moves, Ink ink) {
        if (cell == RowExcerpt.GAP) {
            return " … ";
        }
        char letter = cells.charAt(cell);
        return moves.stream().anyMatch(move -> move.from() <= cell && cell <= move.to())
                ? ink.paint(Tone.FAINT, "(" + Character.toLowerCase(letter) + ")")
                : ink.paint(letter == 'A' ? Tone.WINNING : Tone.DOMINO, " " + letter + " ");
    }
}
