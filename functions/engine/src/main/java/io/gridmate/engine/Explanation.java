package io.gridmate.engine;

import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.Dominoes;
import io.gridmate.engine.internal.RowText;
import io.gridmate.engine.internal.explain.Decomposition;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Why a side wins: the Gallai-Edmonds decomposition of a board. Apart from the choice of {@link #cellsToTrap()}, it is
 * the same for every strategy of the board. A token's cell counts as a trap. Immutable.
 */
public final class Explanation {
    /** What the maximum matchings do with a cell. */
    public enum Role {
        /** Some maximum matching leaves it out. Written {@code D}. */
        MISSABLE,
        /** It is one step from a missable cell, and always paired with one. Written {@code A}. */
        BOTTLENECK,
        /** It is always paired with another covered cell. Written {@code C}. */
        COVERED,
        /** It is a trap, or off the board. Written {@code #}. */
        TRAP
    }

    private final Strategy strategy;
    private final Board board;
    private final Decomposition parts;
    private final Optional<Tilings> tilings;

    private Explanation(Strategy strategy) {
        this.strategy = strategy;
        this.board = strategy.board();
        this.parts = new Decomposition(board.adjacency(), board.freeBits(), strategy.missableBits());
        if (strategy.matching() instanceof Dominoes maximum) {
            Dominoes possible = parts.possible(maximum);
            this.tilings = Optional.of(new Tilings(board, possible, parts.forced(possible)));
        } else {
            this.tilings = Optional.empty();
        }
    }

    /** Explains the strategy's board, in linear time. */
    public static Explanation of(Strategy strategy) {
        return new Explanation(strategy);
    }

    /**
     * The most heap, in bytes, that explaining a board of this shape takes beyond {@link Hunter#heapNeeded}. The search
     * for cycles takes five bytes per cell, which count half as much again in a generational heap, and sets of cells two.
     */
    public static long heapNeeded(int rows, int cols) {
        return 19L * rows * cols / 2 + 8192;
    }

    public Strategy strategy() {
        return strategy;
    }

    public Role role(Cell cell) {
        if (!board.isFree(cell)) {
            return Role.TRAP;
        }
        if (Bits.get(parts.missable, board.indexOf(cell))) {
            return Role.MISSABLE;
        }
        return Bits.get(parts.bottlenecks, board.indexOf(cell)) ? Role.BOTTLENECK : Role.COVERED;
    }

    /** How many free cells every maximum matching leaves out. */
    public int uncovered() {
        return board.freeCells() - 2 * strategy.matchingSize();
    }

    /**
     * The cells that the strategy leaves uncovered, in reading order. Trapping them all gives the second player the win.
     * No fewer traps do, unless the board has a token.
     */
    public Stream<Cell> cellsToTrap() {
        return board.cellsOf(unmatched());
    }

    /** The forced and the possible dominoes; empty unless the steps are {@link Steps#SIDE}. */
    public Optional<Tilings> tilings() {
        return tilings;
    }

    /** Counts the connected regions, and describes at most this many of them. Each call walks the whole board. */
    public Regions regions(int most) {
        return new RegionFinder(board, parts, unmatched()).largest(most);
    }

    /** Writes the {@link Role}s of {@code count} cells as ASCII, from cell number {@code first} in reading order. */
    public void copyRegions(int first, int count, byte[] into, int offset) {
        Objects.checkFromIndexSize(first, count, board.rows() * board.cols());
        RowText.regions(parts.missable, parts.bottlenecks, parts.covered, first, count, into, offset);
    }

    private long[] unmatched() {
        return strategy.matching().unmatched(board.freeBits());
    }
}
