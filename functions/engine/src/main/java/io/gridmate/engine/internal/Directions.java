package io.gridmate.engine.internal;

import java.util.stream.IntStream;

/** A set of steps, numbered so that direction {@code d ^ 1} undoes {@code d} and odd ones lead on in reading order. */
public final class Directions {
    // The numbers of the side steps.
    public static final int LEFT = 0;
    public static final int RIGHT = 1;
    public static final int UP = 2;
    public static final int DOWN = 3;

    private final int[] downs;
    private final int[] rights;
    private final String symbols;

    // A cell's colour is one bit of a weighted sum of its row and column.
    private int rowWeight;
    private int colWeight;
    private int colourBit;

    /** Takes over the arrays. */
    public Directions(int[] downs, int[] rights, String symbols) {
        this.downs = downs;
        this.rights = rights;
        this.symbols = symbols;
        for (int tried = 0; tried < 128 && colourBit == 0; tried++) {
            rowWeight = tried % 2 == 0 ? 1 : tried / 2;
            colWeight = tried % 2 == 0 ? tried / 2 : 1;
            colourBit = -1;
            for (int d = 0; d < downs.length && colourBit != 0; d += 2) { // A step flips the lowest bit that it adds.
                colourBit &= Integer.lowestOneBit(rowWeight * downs[d] + colWeight * rights[d]);
            }
        }
    }

    public int count() {
        return downs.length;
    }

    public int down(int direction) {
        return downs[direction];
    }

    public int right(int direction) {
        return rights[direction];
    }

    /** The direction's symbol in a partner table. */
    public char symbol(int direction) {
        return symbols.charAt(direction);
    }

    /** The direction with this symbol, or -1. */
    public int withSymbol(char symbol) {
        return symbols.indexOf(symbol);
    }

    /** Whether these are the four side steps and no others. */
    public boolean areSides() {
        return symbols.equals("<>^v");
    }

    /** Whether two colours were found that every step changes. They need not be those of a checkerboard. */
    public boolean haveColours() {
        return colourBit != 0;
    }

    int colourOf(int row, int col) {
        return Integer.signum((rowWeight * row + colWeight * col) & colourBit);
    }

    /** Whether every step leads to the other colour of a checkerboard. */
    public boolean changeColour() {
        return IntStream.range(0, count()).allMatch(direction -> (downs[direction] + rights[direction]) % 2 != 0);
    }
}
