package io.gridmate.tools.generate;

import io.gridmate.engine.Board;
import io.gridmate.engine.Player;
import io.gridmate.formats.EnumWords;
import java.util.Locale;
import java.util.Optional;

/**
 * Everything that decides a generated board, but for its seed.
 *
 * @param walls whether a maze has thin walls between its cells instead of walls of traps
 * @param winner who must win, if that is asked for
 */
public record BoardRecipe(
        Family family, int rows, int cols, boolean walls, Optional<Player> winner, TrapShares shares) {
    /** How far the share of traps may be from the one asked for, when the winner is chosen. */
    private static final double TOLERANCE = 0.02;

    /** The shares of traps among the cells whose row and column add up to an even number, and among the others. */
    public record TrapShares(double even, double odd) {
        public TrapShares {
            if (!(Math.min(even, odd) >= 0 && Math.max(even, odd) <= 1)) {
                throw new IllegalArgumentException("a share of traps is from 0 to 1");
            }
        }
    }

    public BoardRecipe {
        if (rows < 1 || cols < 1 || (long) rows * cols > Board.MAX_CELLS) {
            throw new RecipeException(String.format(
                    Locale.ROOT, "a board has 1 to %,d cells, not %,d", Board.MAX_CELLS, (long) rows * cols));
        } else if (walls && family != Family.MAZE) {
            throw new RecipeException("--walls needs --family maze");
        } else if (winner.isPresent() && family.winner().isPresent() && !winner.equals(family.winner())) {
            throw new RecipeException("the other player wins every board of the family " + family.label());
        } else if (winner.or(family::winner).isPresent() && shares.even() != shares.odd()) {
            throw new RecipeException(
                    "a share for each colour cannot go with --winner, nor with a family that fixes the winner");
        }
    }

    /** Throws RecipeException if the winner cannot be had at about this share of traps. */
    public Board board(long seed) {
        SeededRandom random = new SeededRandom(seed);
        DraftBoard draft = new DraftBoard(rows, cols);
        if (walls) {
            Maze.buildWalls(draft, random);
        } else {
            new Shapes(draft, random).draw(family);
        }
        Optional<Player> wanted = winner.or(family::winner);
        if (wanted.isEmpty()) {
            draft.scatterTraps(shares, random);
            return draft.toBoard();
        }
        int cells = draft.toBoard().freeCells();
        Board board = new ChosenWinner(draft, shares.even() * cells, random).board(family, wanted.get());
        if (winner.isPresent()) {
            requireShare(cells - board.freeCells(), cells);
        }
        return board;
    }

    private void requireShare(int traps, int cells) {
        if (Math.abs(traps - shares.even() * cells) > TOLERANCE * cells + 1e-6) {
            throw new RecipeException(String.format(
                    Locale.ROOT,
                    "the %s player cannot win this %s board with %.1f%% traps, give or take 2 points;"
                            + " the nearest share that works is %.1f%%",
                    EnumWords.word(winner.orElseThrow()),
                    label(),
                    100 * shares.even(),
                    100.0 * traps / cells));
        }
    }

    /** Such as {@code maze-21x31}. */
    public String label() {
        return family.label() + (walls ? "-walls-" : "-") + rows + "x" + cols;
    }
}
