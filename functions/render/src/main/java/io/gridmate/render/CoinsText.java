package io.gridmate.render;

import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Span;
import io.gridmate.render.Ink.Tone;
import java.util.List;
import java.util.stream.IntStream;

/** Draws a row and coins for a terminal. */
public final class CoinsText {
    /** Stands for the cells left out. */
    static final int GAP = -1;

    private static final int WIDTH = 80;
    private static final int MAX_LINES = 6;

    private CoinsText() {}

    /** The row after these moves, with cell numbers above it. Of a long row, only the ends. */
    public static String draw(RowAndCoins row, List<Span> moves, Ink ink) {
        String cells = row.cells();
        int stride = Math.max(3, Integer.toString(cells.length() - 1).length()) + 1;
        int perLine = Math.min(20, WIDTH / stride);
        int[] places = excerpt(cells.length(), perLine * MAX_LINES);
        StringBuilder text = new StringBuilder();
        for (int first = 0; first < places.length; first += perLine) {
            StringBuilder numbers = new StringBuilder();
            StringBuilder marks = new StringBuilder();
            for (int i = first; i < Math.min(first + perLine, places.length); i++) {
                String number = places[i] == GAP ? "" : Integer.toString(places[i]);
                numbers.append(" ".repeat(stride - 1 - number.length()) + number + " ");
                marks.append(" ".repeat(stride - 3)).append(mark(cells, places[i], moves, ink));
            }
            text.append(ink.paint(Tone.FAINT, numbers.toString().stripTrailing()) + "\n");
            text.append(marks.toString().stripTrailing()).append('\n');
        }
        if (!moves.isEmpty()) {
            text.append(ink.paint(Tone.FAINT, "( )")).append(" covered by a coin\n");
        }
        return text.toString();
    }

    private static String mark(String cells, int cell, List<Span> moves, Ink ink) {
        if (cell == GAP) {
            return " … ";
        }
        char letter = cells.charAt(cell);
        return moves.stream().anyMatch(move -> move.from() <= cell && cell <= move.to())
                ? ink.paint(Tone.FAINT, "(" + Character.toLowerCase(letter) + ")")
                : ink.paint(letter == 'A' ? Tone.WINNING : Tone.DOMINO, " " + letter + " ");
    }

    /** At most {@code room} places, each a cell's number or the gap: all of a short row, and the ends of a long one. */
    static int[] excerpt(int length, int room) {
        if (length <= room) {
            return IntStream.range(0, length).toArray();
        }
        return IntStream.range(0, room)
                .map(place -> place == room / 2 ? GAP : place < room / 2 ? place : length - room + place)
                .toArray();
    }
}
