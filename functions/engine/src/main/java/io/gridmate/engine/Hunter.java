package io.gridmate.engine;

import io.gridmate.engine.internal.matching.Matcher;
import java.util.concurrent.Executor;

/** Solves the hunter game. */
public final class Hunter {
    private Hunter() {}

    /** A winning strategy, computed on the calling thread. The same board always gives the same strategy. */
    public static Strategy solve(Board board) {
        return solve(board, Runnable::run, 1);
    }

    /**
     * The same strategy as {@link #solve(Board)}, computed on up to {@code threads} threads: the calling one, and
     * helpers from the executor. It never waits for a helper to start, so the executor may be busy with other work.
     */
    public static Strategy solve(Board board, Executor helpers, int threads) {
        Matcher.Solution solution = Matcher.match(board.rows(), board.cols(), board.freeBits(), helpers, threads)
                .solution();
        return Strategy.of(board, solution.dominoes, solution.winningStarts);
    }

    /** The most heap, in bytes, that a board of this shape takes while it is solved, its strategy included. */
    public static long heapNeeded(int rows, int cols) {
        return Matcher.heapNeeded(rows, cols);
    }
}
