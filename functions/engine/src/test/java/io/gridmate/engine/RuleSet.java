package io.gridmate.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The kinds of rules that tests put on seeded boards. */
enum RuleSet {
    SIDE,
    WALLS,
    KING,
    KNIGHT,
    /** Random steps that all change colour. */
    CUSTOM_BIPARTITE,
    CUSTOM;

    /** A board with up to this many rows and columns and up to 70% traps, and half the time a token. */
    Board board(int mostRows, int mostCols, Random random) {
        Board board = applyTo(
                RandomBoards.scattered(
                        1 + random.nextInt(mostRows),
                        1 + random.nextInt(mostCols),
                        0.7 * random.nextDouble(),
                        random.nextLong()),
                random);
        Cell token = new Cell(random.nextInt(board.rows()), random.nextInt(board.cols()));
        return random.nextBoolean() && board.isFree(token) ? board.withToken(token) : board;
    }

    Board applyTo(Board board, Random random) {
        return switch (this) {
            case SIDE -> board;
            case WALLS -> board.withWalls(walls(board, random));
            case KING -> board.withSteps(Steps.KING);
            case KNIGHT -> board.withSteps(Steps.KNIGHT);
            case CUSTOM_BIPARTITE, CUSTOM -> board.withSteps(steps(board, random));
        };
    }

    private static Walls walls(Board board, Random random) {
        double share = 0.4 * random.nextDouble();
        long[] right = RandomBoards.scattered(board.rows(), board.cols(), 1 - share, random.nextLong())
                .freeBits();
        long[] below = RandomBoards.scattered(board.rows(), board.cols(), 1 - share, random.nextLong())
                .freeBits();
        return Walls.fromBits(board.rows(), board.cols(), right, below);
    }

    private Steps steps(Board board, Random random) {
        boolean large = board.rows() > 16 && random.nextInt(8) == 0;
        int reach = large ? Steps.MAX_REACH : 2;
        int count = large ? Steps.MAX_STEPS : 1 + random.nextInt(4);
        List<Step> steps = new ArrayList<>();
        while (steps.size() < count) {
            Step step = new Step(random.nextInt(reach + 1), random.nextInt(-reach, reach + 1));
            if (this == CUSTOM ? !step.equals(new Step(0, 0)) : (step.down() + step.right()) % 2 != 0) {
                steps.add(step);
            }
        }
        return Steps.of(steps);
    }

    /** The free cells one step away, straight from the rules and without the engine's own adjacency. */
    static List<Cell> reach(Board board, Cell from) {
        List<Cell> cells = new ArrayList<>();
        for (Step step : board.steps().all()) {
            Cell to = new Cell(from.row() + step.down(), from.col() + step.right());
            Cell first = step.down() + step.right() > 0 ? from : to;
            boolean walled = board.walls()
                    .map(walls -> step.down() == 0 ? walls.isRightOf(first) : walls.isBelow(first))
                    .orElse(false);
            if (board.isFree(to) && !walled) {
                cells.add(to);
            }
        }
        return cells;
    }
}
