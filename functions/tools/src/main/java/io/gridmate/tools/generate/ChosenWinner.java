package io.gridmate.tools.generate;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Hunter;
import java.util.function.Predicate;

/**
 * Adds traps to a shape so that a given player wins. Of the numbers of traps with which that player can win, each
 * method uses the nearest to the one wanted. All of them end in linear time or near it, whatever is asked.
 */
final class ChosenWinner {
    private static final int FEW_STARTS = 3;
    /** Counting a candidate's winning starts stops here. */
    private static final int MANY_STARTS = 30;

    private static final int CANDIDATES = 1000;
    private static final int MAX_DRAWS = 100;
    private static final int MAX_DRAWN_CELLS = 1_000_000;

    private ChosenWinner() {}

    /** Scatters the traps evenly. If the second player then wins, one moves to the other colour to upset the balance. */
    static void first(DraftBoard draft, double wanted, SeededRandom random) {
        Board shape = draft.toBoard();
        if (shape.freeCells() == 0) {
            throw new RecipeException("the first player cannot win, as the family has no free cell at this size");
        }
        int traps = (int) Math.min(Math.round(wanted), shape.freeCells() - 1);
        int toPlace = traps;
        for (int cell = 0, left = shape.freeCells(); toPlace > 0; cell++) {
            int row = cell / shape.cols();
            int col = cell % shape.cols();
            if (draft.isFree(row, col) && random.below(left--) < toPlace) {
                draft.trap(row, col);
                toPlace--;
            }
        }
        Board board = draft.toBoard();
        if (Hunter.solve(board).playsFirst()) {
            return;
        }
        Cell added = find(board, board::isFree, random);
        if (traps > 0) {
            Cell removed = find(board, cell -> shape.isFree(cell) && !board.isFree(cell), random);
            draft.free(removed.row(), removed.col());
            added = find(board, cell -> board.isFree(cell) && colour(cell) != colour(removed), random);
        }
        draft.trap(added.row(), added.col());
    }

    static void second(DraftBoard draft, double wanted, SeededRandom random) {
        new RandomTiling(draft, wanted, random).shuffle();
    }

    /**
     * Draws boards that the second player wins, so that a matching one domino short takes the wrong side. Keeps the first
     * on which every {@link GreedyTiling} falls short, or else the best of a limited number.
     */
    static void antiGreedy(DraftBoard draft, double wanted, SeededRandom random) {
        int draws = Math.max(1, Math.min(MAX_DRAWS, MAX_DRAWN_CELLS / (draft.rows() * draft.cols())));
        DraftBoard shape = draft.copy();
        int fewest = Integer.MAX_VALUE;
        for (int i = 0; i < draws && fewest > 0; i++) {
            DraftBoard drawn = shape.copy();
            second(drawn, wanted, random);
            int successes = GreedyTiling.successes(drawn);
            if (successes < fewest) {
                draft.setCells(drawn);
                fewest = successes;
            }
        }
    }

    /** Frees one trap of a board that the second player wins, chosen to give about three winning starts. */
    static void fewStarts(DraftBoard draft, double wanted, SeededRandom random) {
        RandomTiling tiling = new RandomTiling(draft, Math.max(wanted + 1, 1.5), random);
        tiling.shuffle();
        Board board = draft.toBoard();
        Cell best = find(board, cell -> !board.isFree(cell), random);
        int leastCost = Integer.MAX_VALUE;
        for (int i = 0; i < CANDIDATES && leastCost > 0; i++) {
            Cell trap = find(board, cell -> !board.isFree(cell), random);
            int starts = tiling.startsIfFreed(trap, MANY_STARTS);
            // A single start is a cell with no neighbour, which anyone can spot.
            int cost = starts == 1 ? MANY_STARTS / 2 : Math.abs(starts - FEW_STARTS);
            if (cost < leastCost) {
                best = trap;
                leastCost = cost;
            }
        }
        draft.free(best.row(), best.col());
    }

    /** The first such cell from a random place on, going round. There must be one. */
    private static Cell find(Board board, Predicate<Cell> wanted, SeededRandom random) {
        int cells = board.rows() * board.cols();
        for (int i = 0, from = random.below(cells); i < cells; i++) {
            int index = (from + i) % cells;
            Cell cell = new Cell(index / board.cols(), index % board.cols());
            if (wanted.test(cell)) {
                return cell;
            }
        }
        throw new IllegalStateException("no cell fits");
    }

    private static int colour(Cell cell) {
        return (cell.row() + cell.col()) % 2;
    }
}
