package io.gridmate.render;

import io.gridmate.engine.RowAndCoins;
import java.awt.Graphics2D;
import java.util.List;

/** A row and coins, wrapped like text, with Alice's opening on it if she wins. */
final class CoinsPicture extends Picture {
    private static final int PER_LINE = 20;
    private static final int MAX_LINES = 15;
    private static final int BETWEEN_LINES = 8;

    private final RowAndCoins row;
    private final int[] places;
    private final int cell;

    CoinsPicture(RowAndCoins row) {
        this.row = row;
        this.places = CoinsText.excerpt(row.cells().length(), PER_LINE * MAX_LINES);
        this.cell = Math.max(56, 8 + 2 * Axes.overhang(row.cells().length() - 1));
    }

    @Override
    int width() {
        return Math.min(places.length, PER_LINE) * cell;
    }

    @Override
    int height() {
        return top(places.length - 1) + cell;
    }

    private int top(int place) {
        return place / PER_LINE * (Axes.ABOVE + cell + BETWEEN_LINES) + Axes.ABOVE;
    }

    @Override
    void paint(Graphics2D pen) {
        for (int place = 0; place < places.length; place++) {
            paintCell(pen, places[place], place % PER_LINE * cell, top(place));
        }
    }

    private void paintCell(Graphics2D pen, int number, int x, int y) {
        Lettering letters = new Lettering(18, Palette.INK);
        double middle = x + cell / 2.0;
        if (number == CoinsText.GAP) {
            letters.centre(pen, "…", middle, y + cell / 2.0);
            return;
        }
        char letter = row.cells().charAt(number);
        Pieces pieces = new Pieces(pen, cell, x, y);
        pieces.slab(1, 1, letter == 'A' ? Palette.FLOOR : Palette.ACROSS);
        if (row.opening().stream().anyMatch(span -> span.from() <= number && number <= span.to())) {
            pieces.disc();
        }
        letters.centre(pen, String.valueOf(letter), middle, y + cell / 2.0);
        Lettering.NUMBER.centre(pen, Integer.toString(number), middle, y - Axes.ABOVE / 3.0);
    }

    @Override
    List<KeyEntry> key() {
        return row.aliceWins() ? List.of(new KeyEntry("coin", 1, Pieces::disc)) : List.of();
    }
}
