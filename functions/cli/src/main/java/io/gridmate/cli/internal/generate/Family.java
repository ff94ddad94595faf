package io.gridmate.cli.internal.generate;

import io.gridmate.engine.Board;
import java.util.Locale;
import java.util.StringJoiner;

/** The shapes that {@code generate} makes. The same arguments give the same board on every platform. */
public enum Family {
    /** Nothing but scattered traps. Hardest at 1% to 20%, where few cells stay unmatched, far from each other. */
    RANDOM,
    EMPTY,
    /** Traps of one colour in the top third and as many of the other in the bottom third, so every path is long. */
    FAR_APART,
    FAR_APART_UP,
    FAR_APART_RIGHT,
    FAR_APART_LEFT,
    /** One corridor that runs along each row and back along the next. */
    SERPENTINE,
    /** One corridor that winds inwards. */
    SPIRAL,
    /** A top row with a dead-end corridor down every other column. */
    COMB,
    /** The largest Aztec diamond that fits. It has perfect matchings, all of them frozen in the four corners. */
    AZTEC_DIAMOND,
    /** A maze with exactly one way between any two cells. */
    MAZE;

    private static final double USUAL_RANDOM_SHARE = 0.1;

    /** As on the command line: {@code far-apart-up}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static Family named(String label) {
        StringJoiner known = new StringJoiner(", ");
        for (Family family : values()) {
            if (family.label().equalsIgnoreCase(label)) {
                return family;
            }
            known.add(family.label());
        }
        throw new IllegalArgumentException("there is no family '" + label + "', only " + known);
    }

    public double usualTrapShare() {
        return this == RANDOM ? USUAL_RANDOM_SHARE : 0;
    }

    /**
     * The family's shape, in which each cell then becomes a trap with the chance {@code trapShare}.
     *
     * @throws IllegalArgumentException for a size that no board can have, or a share outside 0 to 1
     */
    public Board board(int rows, int cols, double trapShare, long seed) {
        SeededRandom random = new SeededRandom(seed);
        DraftBoard draft = new DraftBoard(rows, cols);
        switch (this) {
            case RANDOM, EMPTY -> draft.freeAll();
            case FAR_APART -> FarApart.acrossRows(draft, 0, random);
            case FAR_APART_UP -> FarApart.acrossRows(draft, 1, random);
            case FAR_APART_RIGHT -> FarApart.acrossColumns(draft, 0, random);
            case FAR_APART_LEFT -> FarApart.acrossColumns(draft, 1, random);
            case SERPENTINE -> Shapes.serpentine(draft);
            case SPIRAL -> Shapes.spiral(draft);
            case COMB -> Shapes.comb(draft);
            case AZTEC_DIAMOND -> Shapes.aztecDiamond(draft);
            case MAZE -> Maze.dig(draft, random);
        }
        draft.scatterTraps(trapShare, random);
        return draft.toBoard();
    }
}
