package io.gridmate.tools.generate;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Player;
import io.gridmate.tools.generate.BoardRecipe.TrapShares;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ChosenWinnerTest {
    @ParameterizedTest
    @EnumSource(Player.class)
    void theChosenPlayerWinsAtEveryShareToWithinOneCell(Player winner) {
        for (int percent = 0; percent <= 100; percent += 5) {
            for (int seed = 0; seed < 10; seed++) {
                Board board = recipe(Family.RANDOM, 20, 19 + seed % 2, winner, percent / 100.0)
                        .board(seed);

                assertThat(winnerOf(board)).isEqualTo(winner);
                assertThat(Math.abs(traps(board).count() - percent / 100.0 * board.rows() * board.cols()))
                        .isLessThan(1.001);
            }
        }
    }

    /** Every board of the size is tried, to learn which counts of traps each player can win with. */
    @ParameterizedTest
    @CsvSource({"1, 1", "1, 2", "1, 5", "2, 2", "2, 3", "3, 3", "3, 4"})
    void aRequestIsRefusedExactlyWhenNoBoardMeetsIt(int rows, int cols) {
        int cells = rows * cols;
        Set<List<Object>> possible = new HashSet<>();
        for (long free = 0; free < 1 << cells; free++) {
            possible.add(List.of(winnerOf(Board.fromBits(rows, cols, new long[] {free})), cells - Long.bitCount(free)));
        }
        Set<List<Object>> made = new HashSet<>();
        for (Player winner : Player.values()) {
            for (int traps = 0; traps <= cells; traps++) {
                try {
                    Board board = recipe(Family.RANDOM, rows, cols, winner, (double) traps / cells)
                            .board(traps);
                    assertThat(List.of(winnerOf(board), cells - board.freeCells()))
                            .containsExactly(winner, traps);
                    made.add(List.of(winner, traps));
                } catch (RecipeException impossible) {
                    assertThat(impossible).hasMessageContaining("the nearest share that works is");
                }
            }
        }

        assertThat(made).isEqualTo(possible);
    }

    @ParameterizedTest
    @CsvSource({"MAZE, false", "MAZE, true", "COMB, false", "AZTEC_DIAMOND, false", "SPIRAL, false"})
    void aShapeKeepsItsOwnTrapsAndWalls(Family family, boolean walls) {
        Board shape = new BoardRecipe(family, 21, 21, walls, Optional.empty(), new TrapShares(0, 0)).board(4);
        for (Player winner : Player.values()) {
            Board board =
                    new BoardRecipe(family, 21, 21, walls, Optional.of(winner), new TrapShares(0.2, 0.2)).board(4);

            assertThat(winnerOf(board)).isEqualTo(winner);
            assertThat(traps(shape)).noneMatch(board::isFree);
            assertThat(board.walls()).isEqualTo(shape.walls());
        }
    }

    /** Traps that were left as whole dominoes would all have a trap beside them. Of scattered ones, about 65% have none. */
    @Test
    void theSecondPlayersBoardsAreVariedAndTheirTrapsScattered() {
        List<Board> boards = LongStream.range(0, 50)
                .mapToObj(recipe(Family.RANDOM, 20, 20, Player.SECOND, 0.1)::board)
                .toList();

        long lone = boards.stream()
                .flatMap(board ->
                        traps(board).filter(trap -> board.neighbours(trap).size() == 4))
                .count();
        long inTopHalf = boards.stream()
                .flatMap(ChosenWinnerTest::traps)
                .filter(trap -> trap.row() < 10)
                .count();

        assertThat(boards).doesNotHaveDuplicates();
        assertThat(lone / 2000.0).isBetween(0.35, 0.7);
        assertThat(inTopHalf / 2000.0).isBetween(0.45, 0.55);
    }

    @Test
    void greedyPairingInAnyScanOrderTakesTheWrongSideOfAnAntiGreedyBoard() {
        for (int seed = 0; seed < 20; seed++) {
            Board board = Family.ANTI_GREEDY.board(20, 20, Family.ANTI_GREEDY.usualTrapShare(), seed);

            assertThat(winnerOf(board)).isEqualTo(Player.SECOND);
            assertThat(scanOrders()).allMatch(order -> greedilyPaired(board, order) < board.freeCells());
        }
    }

    @Test
    void aFewStartsBoardHasThreeOrSo() {
        for (int seed = 0; seed < 20; seed++) {
            Board board = Family.FEW_STARTS.board(30, 30, Family.FEW_STARTS.usualTrapShare(), seed);

            assertThat(Hunter.solve(board).winningStartCount()).isBetween(2, 5);
        }
    }

    private static Stream<Comparator<Cell>> scanOrders() {
        return Stream.of(1, -1, 1000, -1000)
                .flatMap(down -> Stream.of(50, -50)
                        .map(right -> Comparator.comparingInt(cell -> down * cell.row() + right * cell.col())));
    }

    private static int greedilyPaired(Board board, Comparator<Cell> order) {
        Set<Cell> paired = new HashSet<>();
        for (Cell cell : cells(board).filter(board::isFree).sorted(order).toList()) {
            board.neighbours(cell).stream()
                    .filter(next -> !paired.contains(cell) && !paired.contains(next))
                    .min(order)
                    .ifPresent(next -> paired.addAll(List.of(cell, next)));
        }
        return paired.size();
    }

    private static BoardRecipe recipe(Family family, int rows, int cols, Player winner, double share) {
        return new BoardRecipe(family, rows, cols, false, Optional.of(winner), new TrapShares(share, share));
    }

    private static Player winnerOf(Board board) {
        return Hunter.solve(board).playsFirst() ? Player.FIRST : Player.SECOND;
    }

    private static Stream<Cell> traps(Board board) {
        return cells(board).filter(cell -> !board.isFree(cell));
    }

    private static Stream<Cell> cells(Board board) {
        return IntStream.range(0, board.rows() * board.cols())
                .mapToObj(cell -> new Cell(cell / board.cols(), cell % board.cols()));
    }
}
