package io.gridmate.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import io.gridmate.engine.internal.matching.Matcher;
import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.jgrapht.alg.matching.HopcroftKarpMaximumCardinalityBipartiteMatching;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleGraph;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HunterTest {
    @Test
    void winningStartsAgreeWithGameSearchOnEveryBoardUpToFourByFour() {
        for (int rows = 1; rows <= 4; rows++) {
            for (int cols = 1; cols <= 4; cols++) {
                int[] winningStarts =
                        HunterSearch.winningStartsOfEverySubset(Board.fromBits(rows, cols, new long[] {-1}));
                for (int free = 0; free < winningStarts.length; free++) {
                    Board board = Board.fromBits(rows, cols, new long[] {free});
                    assertWinningStarts(Hunter.solve(board), winningStarts[free]);
                    assertWinningStarts(solveInBlocks(board), winningStarts[free]);
                }
            }
        }
    }

    private static void assertWinningStarts(Strategy strategy, int expected) {
        Board board = strategy.board();
        int found = strategy.winningStarts()
                .mapToInt(cell -> 1 << board.indexOf(cell))
                .sum();
        if (found != expected || strategy.playsFirst() != (found != 0)) {
            throw new AssertionError("wrong winning starts on\n" + board);
        }
    }

    /** As a board too large for one word is solved. */
    private static Strategy solveInBlocks(Board board) {
        return Strategy.of(
                board,
                Matcher.match(board.adjacency(), board.freeBits(), Runnable::run, 1)
                        .solution());
    }

    @Test
    void boardsOfEveryShapeUpToJustOverOneWordGetAMaximumMatching() {
        for (int rows = 1; rows <= 66; rows++) {
            for (int cols = 1; rows * cols <= 66; cols++) {
                for (int trapPercent = 0; trapPercent < 40; trapPercent++) {
                    Board board = RandomBoards.scattered(rows, cols, trapPercent / 100.0, trapPercent);
                    assertProvesItself(Hunter.solve(board), board);
                }
            }
        }
    }

    @Property(tries = 400, seed = "20261225")
    void matchingSizesAgreeWithJGraphT(
            @ForAll @IntRange(min = 1, max = 50) int rows,
            @ForAll @IntRange(min = 1, max = 50) int cols,
            @ForAll @IntRange(max = 50) int trapPercent,
            @ForAll long seed) {
        Board board = RandomBoards.scattered(rows, cols, trapPercent / 100.0, seed);
        Strategy strategy = Hunter.solve(board);

        assertThat(strategy.matchingSize()).isEqualTo(jgraphtMatchingSize(board));
        assertProvesItself(strategy, board);
    }

    private static int jgraphtMatchingSize(Board board) {
        var graph = new SimpleGraph<Cell, DefaultEdge>(DefaultEdge.class);
        List<Set<Cell>> colours = List.of(new HashSet<>(), new HashSet<>());
        for (int index = 0; index < board.rows() * board.cols(); index++) {
            Cell cell = board.cellAt(index);
            if (board.isFree(cell)) {
                graph.addVertex(cell);
                colours.get((cell.row() + cell.col()) % 2).add(cell);
                Stream.of(new Cell(cell.row() - 1, cell.col()), new Cell(cell.row(), cell.col() - 1))
                        .filter(board::isFree)
                        .forEach(earlier -> graph.addEdge(earlier, cell));
            }
        }
        return new HopcroftKarpMaximumCardinalityBipartiteMatching<>(graph, colours.get(0), colours.get(1))
                .getMatching()
                .getEdges()
                .size();
    }

    static Stream<Named<Board>> hardBoards() {
        Random random = new Random(7);
        return Stream.of(
                Named.of("one row", RandomBoards.scattered(1, 100_001, 0.001, 1)),
                Named.of("one column", RandomBoards.scattered(100_001, 1, 0.001, 2)),
                Named.of("a column long enough to be solved as a row", RandomBoards.scattered(300_001, 1, 0.01, 2)),
                Named.of("exactly one block wide", RandomBoards.scattered(5000, 16, 0.05, 3)),
                Named.of("dead ends that lead searches astray", deadEndsTwice()),
                Named.of("few traps", RandomBoards.scattered(700, 700, 0.05, 4)),
                Named.of(
                        "serpentine",
                        RandomBoards.shaped(601, 600, (r, c) -> r % 2 == 1 && c != (r % 4 == 1 ? 599 : 0))),
                Named.of(
                        "Aztec diamond",
                        RandomBoards.shaped(400, 400, (r, c) -> Math.abs(r - 199.5) + Math.abs(c - 199.5) > 200)),
                Named.of(
                        "colours trapped on opposite sides",
                        RandomBoards.shaped(500, 500, (r, c) -> (r + c) % 2 == c / 250 && random.nextInt(300) == 0)));
    }

    /**
     * Two sealed squares, one in each band. Each has a road along its top with blind corridors below, and traps of one
     * colour in its left half and of the other in its right.
     */
    private static Board deadEndsTwice() {
        int side = 1500;
        Random random = new Random(8);
        return RandomBoards.shaped(2 * side, side, (row, col) -> {
            int depth = row % side;
            boolean wall = depth < 24 || depth >= side - 24 || (depth >= side / 4 && col % 10 >= 8);
            return wall || ((row + col) % 2 == 2 * col / side && random.nextInt(3 * side / 2) == 0);
        });
    }

    @ParameterizedTest
    @MethodSource("hardBoards")
    void hardBoardsGetAMaximumMatching(Board board) {
        assertProvesItself(Hunter.solve(board), board);
    }

    static Stream<Named<Board>> boardsOfSeveralBands() {
        return Stream.of(
                Named.of("two bands", RandomBoards.scattered(2100, 2050, 0.1, 5)),
                Named.of("eight bands that share words", RandomBoards.scattered(1_100_003, 3, 0.02, 6)),
                Named.of("bands whose searches stray", deadEndsTwice()));
    }

    @ParameterizedTest
    @MethodSource("boardsOfSeveralBands")
    void aLargeBoardGetsTheSameStrategyWhateverItsHelpersDo(Board board) {
        Strategy alone = Hunter.solve(board);
        assertProvesItself(alone, board);
        ExecutorService pool = Executors.newFixedThreadPool(3);
        Executor neverStarts = task -> {};
        Executor refuses = task -> {
            throw new RejectedExecutionException();
        };
        try {
            for (Executor helpers : List.of(pool, neverStarts, refuses)) {
                assertThat(partners(Hunter.solve(board, helpers, 4))).isEqualTo(partners(alone));
            }
        } finally {
            pool.shutdown();
        }
    }

    @ParameterizedTest
    @MethodSource("hardBoards")
    void solvingAllocatesLessThanTheStatedHeapAndOverAQuarterOfIt(Board board) {
        long stated = Hunter.heapNeeded(board.rows(), board.cols());

        assertThat(allocatedBy(() -> Hunter.solve(board))).isBetween(stated / 4, stated);
    }

    static long allocatedBy(Runnable work) {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        work.run(); // Loading the classes allocates too.
        long before = thread.getCurrentThreadAllocatedBytes();
        work.run();
        return thread.getCurrentThreadAllocatedBytes() - before;
    }

    /** Reading a table back runs a plain cell-by-cell search, which throws unless the matching is maximum. */
    private static void assertProvesItself(Strategy strategy, Board board) {
        Strategy read = Strategy.fromPartners(partners(strategy));
        assertThat(read.board().equals(board)).as("the table holds the board").isTrue();
        assertThat(strategy.winningStartCount()).isEqualTo(read.winningStartCount());
        assertThat(read.winningStarts().allMatch(strategy::isWinningStart)).isTrue();
    }

    static List<String> partners(Strategy strategy) {
        return IntStream.range(0, strategy.board().rows())
                .mapToObj(strategy::partnerRow)
                .toList();
    }
}
