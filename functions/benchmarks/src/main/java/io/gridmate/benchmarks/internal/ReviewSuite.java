package io.gridmate.benchmarks.internal;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Review;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** Reviews long random games, warm. A game visits a sixth of its board. */
final class ReviewSuite {
    private static final int GAMES = 4;
    /** How many moves of each review are compared with solving the rest of the board afresh. */
    private static final int CHECKED_MOVES = 8;

    private static final List<Kind> KINDS = List.of(
            Kind.random(0).under("king"),
            Kind.random(10).under("king"),
            Kind.random(35).under("king"),
            Kind.random(0).under("knight"),
            Kind.random(20).under("knight"),
            Kind.random(0).under("0,1;1,0;1,1"),
            Kind.random(0).under("side"),
            Kind.random(3).under("side"));

    private record Game(Board board, List<Cell> moves) {}

    private ReviewSuite() {}

    static void run(Bench bench) throws IOException, InterruptedException {
        Report report = new Report(
                "Review of a random game, warm, ms",
                List.of("15,000 moves on 300×300", "60,000 moves on 600×600", "ratio"));
        for (Kind kind : bench.wanted(KINDS)) {
            List<Double> ms = Timer.WARM.medians(reviewing(bench, kind, 300), reviewing(bench, kind, 600));
            report.row(kind, List.of(ms.get(0) / GAMES, ms.get(1) / GAMES, ms.get(1) / ms.get(0)));
        }
    }

    private static Timer.Task reviewing(Bench bench, Kind kind, int side) {
        SplittableRandom random = new SplittableRandom(bench.seed);
        List<Game> games = bench.boards(kind, side, GAMES).stream()
                .map(board -> new Game(board, longWalk(board, side * side / 6, random)))
                .toList();
        return Timer.task(
                () -> games.stream()
                        .map(game -> Review.of(game.board(), game.moves()))
                        .toList(),
                reviews -> {
                    for (int i = 0; i < GAMES; i++) {
                        check(games.get(i).board(), reviews.get(i).moves());
                    }
                });
    }

    private static void check(Board board, List<Review.Move> moves) {
        BitSet unvisited = new BitSet();
        for (int cell = 0; cell < board.rows() * board.cols(); cell++) {
            unvisited.set(cell, board.isFree(new Cell(cell / board.cols(), cell % board.cols())));
        }
        for (int i = 0; i < moves.size(); i++) {
            Cell cell = moves.get(i).cell();
            if ((i + 1) % (moves.size() / CHECKED_MOVES) == 0) {
                Board rest = Board.fromBits(board.rows(), board.cols(), unvisited.toLongArray());
                boolean wins = Hunter.solve(rest.withSteps(board.steps())).isWinningStart(cell);
                if (wins != (moves.get(i).verdict() == Review.Verdict.WINNING)) {
                    throw new IllegalStateException("the review misjudged move " + i);
                }
            }
            unvisited.clear(cell.row() * board.cols() + cell.col());
        }
    }

    /** Wanders depth first from a random cell until the way back is long enough. If it never is, it starts elsewhere. */
    private static List<Cell> longWalk(Board board, int moves, SplittableRandom random) {
        List<Cell> walk = new ArrayList<>();
        Set<Cell> seen = new HashSet<>();
        while (walk.size() < moves) {
            List<Cell> ways;
            if (walk.isEmpty()) {
                seen.clear();
                ways = List.of(new Cell(random.nextInt(board.rows()), random.nextInt(board.cols())));
            } else {
                ways = board.neighbours(walk.get(walk.size() - 1));
            }
            ways = ways.stream()
                    .filter(cell -> board.isFree(cell) && !seen.contains(cell))
                    .toList();
            if (!ways.isEmpty()) {
                walk.add(ways.get(random.nextInt(ways.size())));
                seen.add(walk.get(walk.size() - 1));
            } else if (!walk.isEmpty()) {
                walk.remove(walk.size() - 1);
            }
        }
        return walk;
    }
}
