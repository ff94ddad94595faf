package io.gridmate.tools.generate;

import io.gridmate.engine.Board;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Player;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Adds traps to a shape so that a given player wins. Of the numbers of traps with which that player can win, each
 * method uses the nearest to the one wanted. All of them end in linear time or near it, whatever is asked.
 */
record ChosenWinner(DraftBoard draft, double wanted, SeededRandom random) {
    private static final int FEW_STARTS = 3;
    /** Counting a candidate's winning starts stops here. */
    private static final int MANY_STARTS = 30;

    private static final int CANDIDATES = 1000;
    private static final int MAX_DRAWS = 100;
    private static final int MAX_DRAWN_CELLS = 1_000_000;

    Board board(Family family, Player winner) {
        if (family == Family.ANTI_GREEDY) {
            return antiGreedy().toBoard();
        } else if (family == Family.FEW_STARTS) {
            fewStarts();
        } else if (winner == Player.FIRST) {
            first();
        } else {
            new RandomTiling(draft, wanted, random).shuffle();
        }
        return draft.toBoard();
    }

    /** Scatters the traps evenly. If the second player then wins, one moves to the other colour to upset the balance. */
    private void first() {
        DraftBoard shape = draft.copy();
        int left = shape.toBoard().freeCells();
        if (left == 0) {
            throw new RecipeException("the first player cannot win, as the family has no free cell at this size");
        }
        int traps = (int) Math.min(Math.round(wanted), left - 1);
        for (int cell = 0, toPlace = traps; toPlace > 0; cell++) {
            if (draft.isFree(cell) && random.below(left--) < toPlace) {
                draft.trap(cell);
                toPlace--;
            }
        }
        if (Hunter.solve(draft.toBoard()).playsFirst()) {
            return;
        }
        int added = find(draft::isFree);
        if (traps > 0) {
            int removed = find(cell -> shape.isFree(cell) && !draft.isFree(cell));
            added = find(cell -> draft.isFree(cell) && draft.colour(cell) != draft.colour(removed));
            draft.free(removed);
        }
        draft.trap(added);
    }

    /**
     * Draws boards that the second player wins, so that a matching one domino short takes the wrong side. Keeps the first
     * on which every {@link GreedyTiling} falls short, or else the best of a limited number.
     */
    private DraftBoard antiGreedy() {
        int draws = Math.max(1, Math.min(MAX_DRAWS, MAX_DRAWN_CELLS / (draft.rows * draft.cols)));
        DraftBoard best = draft;
        int fewest = Integer.MAX_VALUE;
        for (int i = 0; i < draws && fewest > 0; i++) {
            DraftBoard drawn = draft.copy();
            new RandomTiling(drawn, wanted, random).shuffle();
            int successes = GreedyTiling.successes(drawn);
            if (successes < fewest) {
                best = drawn;
                fewest = successes;
            }
        }
        return best;
    }

    /** Frees one trap of a board that the second player wins, chosen to give about three winning starts. */
    private void fewStarts() {
        RandomTiling tiling = new RandomTiling(draft, Math.max(wanted + 1, 1.5), random);
        tiling.shuffle();
        int best = find(cell -> !draft.isFree(cell));
        int leastCost = Integer.MAX_VALUE;
        for (int i = 0; i < CANDIDATES && leastCost > 0; i++) {
            int trap = find(cell -> !draft.isFree(cell));
            int starts = tiling.startsIfFreed(trap, MANY_STARTS);
            // A single start is a cell with no neighbour, which anyone can spot.
            int cost = starts == 1 ? MANY_STARTS / 2 : Math.abs(starts - FEW_STARTS);
            if (cost < leastCost) {
                best = trap;
                leastCost = cost;
            }
        }
        draft.free(best);
    }

    /** The first such cell from a random place on, going round. There must be one. */
    private int find(IntPredicate fits) {
        int cells = draft.rows * draft.cols;
        int from = random.below(cells);
        return IntStream.range(from, from + cells)
                .map(cell -> cell % cells)
                .filter(fits)
                .findFirst()
                .orElseThrow();
    }
}
