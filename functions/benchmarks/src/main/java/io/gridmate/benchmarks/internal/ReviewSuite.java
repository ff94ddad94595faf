package io.gridmate.benchmarks.internal;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Review;
import io.gridmate.tools.generate.Family;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Reviews long random games, warm. A game visits a sixth of its board. */
final class ReviewSuite {
    private static final int GAMES = 2;

    private record Game(Board board, List<Cell> moves) {}

    private ReviewSuite() {}

    static void run(long seed) throws IOException {
        Report report = new Report(
                "Review of a long game, ms", List.of("16,642 moves on 316×316", "166,666 on 1000×1000", "ratio"));
        Random random = new Random(seed);
        for (int percent : List.of(0, 1, 3, 10)) {
            List<Double> ms = WarmTimer.bestMillis(reviews(316, percent, random), reviews(1000, percent, random));
            report.row(percent + "% traps", List.of(ms.get(0) / GAMES, ms.get(1) / GAMES, ms.get(1) / ms.get(0)));
        }
    }

    private static WarmTimer.Task reviews(int side, int percent, Random random) {
        List<Game> games = Stream.generate(() -> Family.RANDOM.board(side, side, percent / 100.0, random.nextLong()))
                .map(board -> new Game(board, longWalk(board, side * side / 6, random)))
                .filter(game -> !game.moves().isEmpty())
                .limit(GAMES)
                .toList();
        games.forEach(ReviewSuite::check);
        return () -> games.forEach(game -> Review.of(game.board(), game.moves()));
    }

    /** The review mends one matching all the way. Solving what is left of the board afresh must name the same winner. */
    private static void check(Game game) {
        Board board = game.board();
        Cell last = game.moves().get(game.moves().size() - 1);
        BitSet left = BitSet.valueOf(Workloads.freeCells(board));
        game.moves().forEach(move -> left.set(move.row() * board.cols() + move.col(), move.equals(last)));
        Board rest =
                Board.fromBits(board.rows(), board.cols(), left.toLongArray()).withToken(last);
        Review review = Review.of(board, game.moves());
        if (Hunter.solve(rest).playsFirst() != (review.winner() == review.toMove())) {
            throw new IllegalStateException("the review named the wrong winner");
        }
    }

    /** Wanders depth first from the centre until the way back is long enough, or is empty. */
    private static List<Cell> longWalk(Board board, int moves, Random random) {
        Cell centre = new Cell(board.rows() / 2, board.cols() / 2);
        List<Cell> walk =
                new ArrayList<>(Stream.of(centre).filter(board::isFree).toList());
        Set<Cell> seen = new HashSet<>(walk);
        while (!walk.isEmpty() && walk.size() < moves) {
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
