package io.gridmate.engine;

import io.gridmate.engine.internal.Adjacency;
import io.gridmate.engine.internal.Solution;
import io.gridmate.engine.internal.blossom.BlossomMatcher;
import io.gridmate.engine.internal.matching.Matcher;
import io.gridmate.engine.internal.matching.WordMatcher;
import java.util.concurrent.Executor;

/**
 * Solves the hunter game.
 *
 * <p>To stop a solve, interrupt the calling thread. It then throws {@link java.util.concurrent.CancellationException} and
 * stays interrupted. The same goes for an {@link Explanation}, a {@link Review}, and a search in a {@link HunterGame},
 * which is of no use afterwards.
 */
public final class Hunter {
    private Hunter() {}

    /** A winning strategy, computed on the calling thread. The same board always gives the same strategy. */
    public static Strategy solve(Board board) {
        return solve(board, Runnable::run, 1);
    }

    /**
     * The same strategy as {@link #solve(Board)}, computed on up to {@code threads} threads: the calling one, and
     * helpers from the executor. It never waits for a helper to start, so the executor may be busy with other work.
     * Only side steps use helpers.
     */
    public static Strategy solve(Board board, Executor helpers, int threads) {
        return Strategy.of(board, match(board.adjacency(), board.freeBits(), helpers, threads));
    }

    private static Solution match(Adjacency adjacency, long[] free, Executor helpers, int threads) {
        if (!adjacency.directions.areSides()) {
            return BlossomMatcher.solve(adjacency, free);
        }
        return WordMatcher.fits(adjacency)
                ? WordMatcher.solve(adjacency, free)
                : Matcher.match(adjacency, free, helpers, threads).solution();
    }

    /** The most heap, in bytes, that a classic board of this shape takes while it is solved, its strategy included. */
    public static long heapNeeded(int rows, int cols) {
        return Matcher.heapNeeded(rows, cols);
    }

    /** Likewise with these steps, and with a token or none. */
    public static long heapNeeded(int rows, int cols, Steps steps) {
        return steps.directions().areSides()
                ? heapNeeded(rows, cols)
                : BlossomMatcher.heapNeeded(new Adjacency(rows, cols, steps.directions(), null));
    }

    /** Likewise for this board under its own rules. */
    public static long heapNeeded(Board board) {
        return heapNeeded(board.rows(), board.cols(), board.steps())
                + (board.walls().isPresent() ? Matcher.heapForWalls(board.rows(), board.cols()) : 0);
    }
}
