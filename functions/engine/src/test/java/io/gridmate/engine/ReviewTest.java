package io.gridmate.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.gridmate.engine.Review.Verdict;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewTest {
    @ParameterizedTest
    @EnumSource
    void agreesWithPlainSearchAfterEveryMoveOfRandomGames(RuleSet rules) {
        Random random = new Random(1);
        int mistakes = 0;
        for (int round = 0; round < 1000; round++) {
            mistakes +=
                    playAndCompare(rules.board(4, 5, random), random).mistakes().size();
        }
        assertThat(mistakes).as("mistakes that the games exercised").isGreaterThan(30);
    }

    private static Review playAndCompare(Board board, Random random) {
        HunterSearch search = new HunterSearch(board);
        List<Cell> played = new ArrayList<>();
        List<Review.Move> expected = new ArrayList<>();
        while (true) {
            List<Cell> legal = search.legalMoves(played);
            List<Cell> winning = search.winningMoves(played);
            Player mover = played.size() % 2 == 0 ? Player.FIRST : Player.SECOND;
            Review review = Review.of(board, played);
            assertThat(List.of(
                            review.toMove(), review.winner(), review.isOver(), review.winningMoves(), review.moves()))
                    .as("after %s on%n%s", played, board)
                    .isEqualTo(List.of(
                            mover, winning.isEmpty() ? mover.other() : mover, legal.isEmpty(), winning, expected));
            if (legal.isEmpty()) {
                return review;
            }
            Cell move = legal.get(random.nextInt(legal.size()));
            Verdict verdict =
                    winning.isEmpty() ? Verdict.LOSING : winning.contains(move) ? Verdict.WINNING : Verdict.MISTAKE;
            expected.add(new Review.Move(mover, move, verdict, verdict == Verdict.MISTAKE ? winning : List.of()));
            played.add(move);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"side", "king"})
    void agreesWithSolvingAgainThroughoutALongGame(String steps) {
        Board board = Board.of(Collections.nCopies(99, ".".repeat(99))).withSteps(Steps.parse(steps));
        List<Cell> snake = IntStream.range(1, 5001)
                .mapToObj(step -> new Cell(step / 99, step / 99 % 2 == 0 ? step % 99 : 98 - step % 99))
                .toList();

        Review review = Review.of(board, snake);

        BitSet unvisited = BitSet.valueOf(board.freeBits());
        for (int index = 0; index < snake.size(); index++) {
            if (index % 97 == 0) {
                Strategy afresh = Hunter.solve(
                        Board.fromBits(99, 99, unvisited.toLongArray()).withSteps(board.steps()));
                assertThat(review.moves().get(index).verdict() == Verdict.WINNING)
                        .as("move %d wins", index)
                        .isEqualTo(afresh.isWinningStart(snake.get(index)));
            }
            unvisited.clear(board.indexOf(snake.get(index)));
        }
    }

    @ParameterizedTest
    @EnumSource
    void agreesWithSolvingAgainAfterEveryMoveOfGamesThatCutTheBoardUp(RuleSet rules) {
        Random random = new Random(2);
        for (int round = 0; round < 12; round++) {
            Board board = rules.applyTo(RandomBoards.scattered(24, 24 + round, 0.01 * round, round), random);
            HunterGame game = new HunterGame(board);
            Board rest = board;
            for (Cell move : longWalk(board, random)) {
                game.play(move);
                Board position = rest.withToken(move);
                Strategy afresh = Hunter.solve(position);
                assertThat(game.winner() == game.toMove()).isEqualTo(afresh.playsFirst());
                if (random.nextBoolean()) {
                    assertThat(game.winningMoves())
                            .isEqualTo(afresh.winningStarts().toList());
                }
                rest = ExplanationTest.trapping(position, List.of());
            }
        }
    }

    /** The longest of the paths that a random depth-first search stands on. */
    private static List<Cell> longWalk(Board board, Random random) {
        List<Cell> path = new ArrayList<>(board.cellsOf(board.freeBits())
                .skip(board.freeCells() / 2)
                .limit(1)
                .toList());
        Set<Cell> seen = new HashSet<>(path);
        List<Cell> longest = List.of();
        while (!path.isEmpty()) {
            List<Cell> ways = new ArrayList<>(board.neighbours(path.get(path.size() - 1)));
            ways.removeAll(seen);
            if (ways.isEmpty()) {
                longest = path.size() > longest.size() ? List.copyOf(path) : longest;
                path.remove(path.size() - 1);
            } else {
                path.add(ways.get(random.nextInt(ways.size())));
                seen.add(path.get(path.size() - 1));
            }
        }
        return longest;
    }

    /** The winner changes sides, so searches from one colour shift pairs that failed searches from the other went along. */
    @Test
    void aFailedSearchIsNotTrustedOnceItsPairsHaveShifted() {
        Board board = Board.of(Collections.nCopies(8, "........"));
        List<Cell> moves = IntStream.of(
                        71, 70, 60, 61, 62, 52, 42, 41, 40, 30, 20, 10, 11, 1, 2, 12, 13, 23, 33, 32, 22)
                .mapToObj(digits -> new Cell(digits / 10, digits % 10))
                .toList();

        assertThat(Review.of(board, moves).moves().get(20).verdict()).isEqualTo(Verdict.WINNING);
    }

    @Test
    void aWrongOpeningListsEveryWinningStartWithoutAnObjectForEach() {
        Strategy strategy =
                Hunter.solve(RandomBoards.shaped(501, 501, (row, col) -> row >= 100 && row < 200 && col > 0));
        List<Cell> opening = List.of(new Cell(0, 1));

        assertThat(Review.of(strategy, opening).moves().get(0).better())
                .isEqualTo(strategy.winningStarts().toList())
                .hasSizeGreaterThan(100_000);
        assertThat(HunterTest.allocatedBy(() -> Review.of(strategy, opening))).isLessThan(Hunter.heapNeeded(501, 501));
    }

    @Test
    void leavesTheStrategyAsItWas() {
        Strategy strategy = Strategy.fromPartners(List.of("><."));

        Review.of(strategy, List.of(new Cell(0, 0), new Cell(0, 1)));

        assertThat(strategy.partnerRow(0)).isEqualTo("><.");
        assertThat(strategy.board()).isEqualTo(Board.of("..."));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    0  | 3  | (0,3) is off the board
                    -1 | -1 | (-1,-1) is off the board
                    1  | 1  | (1,1) is a trap
                    0  | 0  | (0,0) has been visited
                    0  | 1  | (0,1) has been visited
                    1  | 2  | (1,2) is not next to the token at (0,1)
                    """)
    void namesAnIllegalMoveAndItsRule(int row, int col, String message) {
        List<Cell> moves = List.of(new Cell(0, 0), new Cell(0, 1), new Cell(row, col));

        assertThatExceptionOfType(IllegalMoveException.class)
                .isThrownBy(() -> Review.of(Board.of("...", ".#."), moves))
                .withMessageStartingWith(message)
                .matches(illegal -> illegal.index() == 2);
    }
}
