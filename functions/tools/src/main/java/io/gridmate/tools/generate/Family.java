package io.gridmate.tools.generate;

import io.gridmate.engine.Board;
import io.gridmate.engine.Player;
import io.gridmate.formats.EnumWords;
import io.gridmate.tools.generate.BoardRecipe.TrapShares;
import java.util.Optional;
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
    MAZE,
    /** The second player wins, by a matching that greedy pairing misses. */
    ANTI_GREEDY,
    /** The first player wins, but from only about three cells. */
    FEW_STARTS;

    /** As on the command line: {@code far-apart-up}. */
    public String label() {
        return EnumWords.word(this);
    }

    public static Family named(String label) {
        StringJoiner known = new StringJoiner(", ");
        for (Family family : values()) {
            if (family.label().equalsIgnoreCase(label)) {
                return family;
            }
            known.add(family.label());
        }
        throw new RecipeException("there is no family '" + label + "', only " + known);
    }

    public double usualTrapShare() {
        return switch (this) {
            case RANDOM -> 0.1;
            case ANTI_GREEDY, FEW_STARTS -> 0.25;
            default -> 0;
        };
    }

    /** Who wins every board of the family, if it is built for one side. */
    Optional<Player> winner() {
        return switch (this) {
            case ANTI_GREEDY -> Optional.of(Player.SECOND);
            case FEW_STARTS -> Optional.of(Player.FIRST);
            default -> Optional.empty();
        };
    }

    /** The family's shape, with traps added on about this share of its cells. */
    public Board board(int rows, int cols, double trapShare, long seed) {
        return new BoardRecipe(this, rows, cols, false, Optional.empty(), new TrapShares(trapShare, trapShare))
                .board(seed);
    }
}
