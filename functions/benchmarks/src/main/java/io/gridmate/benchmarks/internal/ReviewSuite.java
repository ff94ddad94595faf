package io.gridmate.benchmarks.internal;

import io.gridmate.cli.internal.generate.Family;
import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Review;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Reviews long random games, each once, with no warm-up. */
final class ReviewSuite {
    private static final int MOVES = 5000;

    private ReviewSuite() {}

    static void run(long seed) {
        Report report = new Report("Review of 5,000 moves on 100×100", List.of("ms", "mistakes"));
        Random random = new Random(seed);
        for (int percent : List.of(0, 1, 3)) {
            Board board;
            List<Cell> moves;
            do {
                board = Family.RANDOM.board(100, 100, percent / 100.0, random.nextLong());
                moves = longWalk(board, random);
            } while (moves.size() < MOVES);
            long began = System.nanoTime();
            int mistakes = Review.of(board, moves).mistakes().size();
            report.row(percent + "% traps", List.of((System.nanoTime() - began) / 1e6, (double) mistakes));
        }
    }

    /** Wanders depth first from the centre until the way back is long enough, or is empty. */
    private static List<Cell> longWalk(Board board, Random random) {
        List<Cell> walk = new ArrayList<>(
                Stream.of(new Cell(50, 50)).filter(board::isFree).toList());
        Set<Cell> seen = new HashSet<>(walk);
        while (!walk.isEmpty() && walk.size() < MOVES) {
            int row = walk.get(walk.size() - 1).row();
            int col = walk.get(walk.size() - 1).col();
            List<Cell> ways = Stream.of(
                            new Cell(row - 1, col),
                            new Cell(row + 1, col),
                            new Cell(row, col - 1),
                            new Cell(row, col + 1))
                    .filter(cell -> board.isFree(cell) && !seen.contains(cell))
                    .toList();
            if (ways.isEmpty()) {
                walk.remove(walk.size() - 1);
            } else {
                Cell next = ways.get(random.nextInt(ways.size()));
                seen.add(next);
                walk.add(next);
            }
        }
        return walk;
    }
}
