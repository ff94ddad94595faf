package io.gridmate.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jgrapht.alg.matching.SparseEdmondsMaximumCardinalityMatching;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class OtherRulesTest {
    @ParameterizedTest
    @ValueSource(strings = {"side", "king", "knight"})
    void winningMovesAgreeWithGameSearchOnEveryBoardOfUpToTwelveCellsWithEveryToken(String steps) {
        for (int rows = 1; rows <= 4; rows++) {
            for (int cols = 1; cols <= 4 && rows * cols <= 12; cols++) {
                searchEveryBoard(Board.fromBits(rows, cols, new long[] {-1}).withSteps(Steps.parse(steps)));
            }
        }
    }

    private static void searchEveryBoard(Board empty) {
        int[] wins = HunterSearch.winningStartsOfEverySubset(empty);
        for (int free = 0; free < wins.length; free++) {
            Board board = Board.fromBits(empty.rows(), empty.cols(), new long[] {free})
                    .withSteps(empty.steps());
            assertWins(board, wins[free]);
            for (Cell token : board.cellsOf(board.freeBits()).toList()) {
                int rest = free ^ (1 << board.indexOf(token));
                assertWins(
                        board.withToken(token), wins[rest] & HunterSearch.maskOf(board, RuleSet.reach(board, token)));
            }
        }
    }

    private static void assertWins(Board board, int expected) {
        Strategy strategy = Hunter.solve(board);
        int start = HunterSearch.maskOf(board, strategy.start().stream().toList());
        if (HunterSearch.maskOf(board, strategy.winningStarts().toList()) != expected
                || ((start & expected) == 0) != (expected == 0)
                || strategy.playsFirst() != (expected != 0)
                || strategy.start().flatMap(strategy::partner).isPresent()) {
            throw new AssertionError("wrong first moves from " + board.token() + " on\n" + board);
        }
    }

    @ParameterizedTest
    @EnumSource
    void matchingSizesAgreeWithJGraphTAndTablesReadBack(RuleSet rules) {
        Random random = new Random(rules.name().hashCode());
        for (int round = 0; round < 400; round++) {
            Board board = rules.board(30, 40, random);
            Strategy strategy = Hunter.solve(board);
            Strategy read = Strategy.fromPartners(board, HunterTest.partners(strategy));

            assertThat(strategy.matchingSize()).as("round %d", round).isEqualTo(jgraphtMatchingSize(board));
            assertThat(read.missableBits()).isEqualTo(strategy.missableBits());
            assertThat(read.start()).isEqualTo(strategy.start());
        }
    }

    private static int jgraphtMatchingSize(Board board) {
        var graph = new SimpleGraph<Integer, DefaultEdge>(DefaultEdge.class);
        graph.addVertex(-1); // JGraphT refuses a graph without a vertex.
        board.cellsOf(board.freeBits()).forEach(cell -> {
            graph.addVertex(board.indexOf(cell));
            RuleSet.reach(board, cell).stream()
                    .map(board::indexOf)
                    .filter(graph::containsVertex)
                    .forEach(earlier -> graph.addEdge(earlier, board.indexOf(cell)));
        });
        return new SparseEdmondsMaximumCardinalityMatching<>(graph)
                .getMatching()
                .getEdges()
                .size();
    }

    @ParameterizedTest
    @EnumSource
    void everyWinningStartGetsAMaximumTableThatLeavesItUnmatched(RuleSet rules) {
        Random random = new Random(2);
        for (int round = 0; round < 100; round++) {
            Board board = rules.board(12, 12, random);
            Strategy strategy = Hunter.solve(board);
            List<String> before = HunterTest.partners(strategy);

            strategy.winningStarts().forEach(cell -> {
                Strategy shifted = strategy.startingAt(cell).orElseThrow();
                assertThat(shifted.start()).contains(cell);
                assertThat(shifted.partner(cell)).isEmpty();
                assertThat(Strategy.fromPartners(board, HunterTest.partners(shifted))
                                .matchingSize())
                        .isEqualTo(strategy.matchingSize());
            });
            assertThat(HunterTest.partners(strategy)).isEqualTo(before);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theDialogueAnswersEveryMoveUntilTheOpponentHasNone(RuleSet rules) {
        Random random = new Random(3);
        for (int round = 0; round < 100; round++) {
            Board board = rules.board(10, 10, random);
            HunterSearch referee = new HunterSearch(board);
            List<Cell> played = new ArrayList<>();

            List<Cell> moves = Dialogue.play(board, (row, col) -> {
                if (row >= 0 || !played.isEmpty()) {
                    assertThat(referee.legalMoves(played)).contains(new Cell(row, col));
                    played.add(new Cell(row, col));
                }
                List<Cell> legal = referee.legalMoves(played);
                if (legal.isEmpty()) {
                    return Opponent.NO_MOVE;
                }
                played.add(legal.get(random.nextInt(legal.size())));
                return played.get(played.size() - 1);
            });

            assertThat(moves).isEqualTo(played);
        }
    }

    @ParameterizedTest
    @EnumSource
    void largeAndThinBoardsAreSolvedWithinTheStatedHeap(RuleSet rules) {
        Random random = new Random(4);
        for (int rows : new int[] {1, 3, 400, 160_000}) {
            Board board = rules.applyTo(RandomBoards.scattered(rows, 160_000 / rows, 0.3, rows), random);
            Strategy strategy = Hunter.solve(board);

            assertThat(HunterTest.allocatedBy(() -> Hunter.solve(board))).isLessThan(Hunter.heapNeeded(board));
            assertThat(Strategy.fromPartners(board, HunterTest.partners(strategy))
                            .missableBits())
                    .isEqualTo(strategy.missableBits());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,16;16,1;7,-8", "1,1;1,-1", "0,2;2,0", "1,0;1,1", "4,4;4,-4", "0,1;1,0;15,15"})
    void boardsThatTakeSeveralRoundsGetAMaximumMatching(String steps) {
        for (double traps : new double[] {0.03, 0.3}) {
            assertProvesItself(RandomBoards.scattered(400, 400, traps, 6).withSteps(Steps.parse(steps)));
        }
    }

    /** The last step never fits. It only keeps the board from the matcher for side steps. */
    @Test
    void aPathTooLongForALabelIsFound() {
        int cols = 200_000;
        List<Integer> traps = List.of(10, 14, cols - 15, cols - 11);
        Board strip = RandomBoards.shaped(4, cols, (row, col) -> row == 2 && traps.contains(col));

        assertProvesItself(strip.withSteps(Steps.parse("0,1;1,0;7,0")));
    }

    /** Reading a table back searches from every unmatched cell, and throws unless the matching is maximum. */
    private static void assertProvesItself(Board board) {
        Strategy strategy = Hunter.solve(board);

        assertThat(Strategy.fromPartners(board, HunterTest.partners(strategy)).missableBits())
                .isEqualTo(strategy.missableBits());
    }

    @Test
    void wallsAreRespectedWhenThreadsShareTheBoard() {
        Board board = RuleSet.WALLS.applyTo(RandomBoards.scattered(2100, 2050, 0.1, 5), new Random(5));
        Strategy strategy = Hunter.solve(board, task -> new Thread(task).start(), 2);

        assertThat(Strategy.fromPartners(board, HunterTest.partners(strategy)).winningStartCount())
                .isEqualTo(strategy.winningStartCount());
    }

    @Test
    void aTableIsRefusedIfItCrossesAWallOrIsNotMaximumOrIsAnotherBoards() {
        Board walled = Board.of("..").withWalls(Walls.of("|."));
        Board diagonal = Board.of(".#", "#.").withSteps(Steps.KING);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Strategy.fromPartners(walled, List.of("><")))
                .withMessageContaining("partner's partner");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Strategy.fromPartners(diagonal, List.of(".#", "#.")))
                .withMessageContaining("not a maximum");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Strategy.fromPartners(diagonal, List.of("><", "><")))
                .withMessageContaining("another board");
    }

    @Test
    void anIllegalMoveNamesTheRuleThatItBreaks() {
        Board board = Board.of("...", "...").withToken(new Cell(0, 0));

        assertIllegal(board, new Cell(0, 0), "(0,0) has been visited");
        assertIllegal(
                board.withWalls(Walls.of("|..", "...")),
                new Cell(0, 1),
                "(0,1) is behind a wall from the token at (0,0)");
        assertIllegal(
                board.withSteps(Steps.KNIGHT),
                new Cell(0, 1),
                "(0,1) is not one step (knight) from the token at (0,0)");
    }

    private static void assertIllegal(Board board, Cell move, String message) {
        assertThatExceptionOfType(IllegalMoveException.class)
                .isThrownBy(() -> new HunterGame(board).play(move))
                .withMessage(message);
    }
}
