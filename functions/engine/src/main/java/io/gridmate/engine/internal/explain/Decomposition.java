package io.gridmate.engine.internal.explain;

import io.gridmate.engine.internal.Adjacency;
import io.gridmate.engine.internal.Cancellation;
import io.gridmate.engine.internal.Directions;
import io.gridmate.engine.internal.Dominoes;
import java.util.Arrays;

/**
 * The Gallai-Edmonds decomposition of the free cells. Every maximum matching pairs each bottleneck with a missable cell,
 * and the covered cells among themselves.
 */
public final class Decomposition {
    /** The cells that some maximum matching leaves out. */
    public final long[] missable;
    /** The other cells one step from those. */
    public final long[] bottlenecks;
    /** The rest. */
    public final long[] covered;

    private final Adjacency adjacency;

    public Decomposition(Adjacency adjacency, long[] free, long[] missable) {
        this.adjacency = adjacency;
        this.missable = missable;
        this.bottlenecks = new long[free.length];
        this.covered = new long[free.length];
        for (int direction = 0; direction < adjacency.directions.count(); direction++) {
            Cancellation.check();
            long[] near = adjacency.leadingTo(missable, direction);
            Arrays.setAll(bottlenecks, word -> bottlenecks[word] | (near[word] & free[word] & ~missable[word]));
        }
        Arrays.setAll(covered, word -> free[word] & ~missable[word] & ~bottlenecks[word]);
    }

    /**
     * Every domino that some maximum matching holds, given one such matching. The dominoes may overlap. They are those
     * of the matching, all that touch a missable cell, and those on an alternating cycle of covered cells.
     */
    public Dominoes possible(Dominoes maximum) {
        long[] across = laidOrTouchingMissable(maximum, Directions.RIGHT);
        long[] down = laidOrTouchingMissable(maximum, Directions.DOWN);
        AlternatingCycles.find(adjacency, maximum, covered, across, down);
        return new Dominoes(adjacency, across, down);
    }

    private long[] laidOrTouchingMissable(Dominoes maximum, int direction) {
        long[] toMissable = adjacency.leadingTo(missable, direction);
        long[] dominoes = adjacency.leadingTo(bottlenecks, direction);
        for (int word = 0; word < dominoes.length - 1; word++) {
            dominoes[word] = (dominoes[word] & missable[word])
                    | (toMissable[word] & bottlenecks[word])
                    | maximum.pointing(word << 6, direction);
        }
        return dominoes;
    }

    /** The dominoes that every maximum matching holds: the only possible one of a covered cell. */
    public Dominoes forced(Dominoes possible) {
        long[] across = new long[covered.length];
        long[] down = new long[covered.length];
        for (int word = 0; word < covered.length - 1; word++) {
            long right = possible.pointing(word << 6, Directions.RIGHT);
            long below = possible.pointing(word << 6, Directions.DOWN);
            long back = possible.pointing(word << 6, Directions.LEFT) | possible.pointing(word << 6, Directions.UP);
            across[word] = covered[word] & right & ~(below | back);
            down[word] = covered[word] & below & ~(right | back);
        }
        return new Dominoes(adjacency, across, down);
    }
}
