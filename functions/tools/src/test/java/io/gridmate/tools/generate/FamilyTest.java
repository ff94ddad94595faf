package io.gridmate.tools.generate;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FamilyTest {
    @ParameterizedTest
    @EnumSource(Family.class)
    void everyFamilyFitsEverySmallShapeAndRepeatsForItsSeed(Family family) {
        for (int rows = 1; rows <= 12; rows++) {
            for (int cols = 1; cols <= 12; cols++) {
                Board board = family.board(rows, cols, 0.1, 3);

                assertThat(List.of(board.rows(), board.cols())).containsExactly(rows, cols);
                assertThat(board).isEqualTo(family.board(rows, cols, 0.1, 3));
            }
        }
        assertThat(family.board(30, 30, 0.1, 3)).isNotEqualTo(family.board(30, 30, 0.1, 4));
        assertThat(Family.named(family.label())).isEqualTo(family);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.001, 0.1, 0.35, 0.5, 0.99, 1})
    void theShareOfTrapsIsWhatWasAskedFor(double share) {
        double traps = 1e6 - Family.RANDOM.board(1000, 1000, share, 1).freeCells();
        double fourDeviations = 4 * Math.sqrt(1e6 * share * (1 - share));

        assertThat(traps).isBetween(1e6 * share - fourDeviations, 1e6 * share + fourDeviations);
    }

    @Test
    void theFixedShapesLookAsNamed() {
        assertThat(Family.SERPENTINE.board(5, 4, 0, 0)).isEqualTo(Board.of("....", "###.", "....", ".###", "...."));
        assertThat(Family.SPIRAL.board(5, 5, 0, 0)).isEqualTo(Board.of(".....", "####.", "...#.", ".###.", "....."));
        assertThat(Family.COMB.board(3, 5, 0, 0)).isEqualTo(Board.of(".....", ".#.#.", ".#.#."));
        assertThat(Family.AZTEC_DIAMOND.board(4, 4, 0, 0)).isEqualTo(Board.of("#..#", "....", "....", "#..#"));
    }

    @ParameterizedTest
    @CsvSource({"FAR_APART, 0", "FAR_APART_UP, 1", "FAR_APART_RIGHT, 0", "FAR_APART_LEFT, 1"})
    void farApartTrapsHaveOneColourAtEachEnd(Family family, int nearColour) {
        Board board = family.board(60, 60, 0, 1);
        boolean sideways = family == Family.FAR_APART_RIGHT || family == Family.FAR_APART_LEFT;

        Map<String, Long> traps = cells(board)
                .filter(cell -> !board.isFree(cell))
                .collect(Collectors.groupingBy(
                        cell -> "third " + (sideways ? cell.col() : cell.row()) / 20 + " colour "
                                + (cell.row() + cell.col()) % 2,
                        Collectors.counting()));

        assertThat(traps)
                .isEqualTo(Map.of("third 0 colour " + nearColour, 12L, "third 2 colour " + (1 - nearColour), 12L));
    }

    @Test
    void aMazeJoinsEveryRoomWithoutALoop() {
        Board maze = Family.MAZE.board(21, 31, 0, 9);
        Set<Cell> reached = new HashSet<>();

        flood(maze, new Cell(0, 0), reached);

        int rooms = 11 * 16;
        assertThat(reached).hasSize(maze.freeCells()).hasSize(rooms + (rooms - 1));
        assertThat(cells(maze).filter(cell -> cell.row() % 2 == 0 && cell.col() % 2 == 0))
                .allMatch(maze::isFree);
    }

    @Test
    void aWalledMazeJoinsEveryCellWithoutALoop() {
        Board maze =
                new BoardRecipe(Family.MAZE, 9, 14, true, Optional.empty(), new BoardRecipe.TrapShares(0, 0)).board(9);
        Set<Cell> reached = new HashSet<>();

        flood(maze, new Cell(0, 0), reached);

        assertThat(reached).hasSize(9 * 14);
        assertThat(cells(maze).flatMap(cell -> maze.neighbours(cell).stream())).hasSize(2 * (9 * 14 - 1));
    }

    private static void flood(Board board, Cell cell, Set<Cell> reached) {
        if (reached.add(cell)) {
            board.neighbours(cell).forEach(next -> flood(board, next, reached));
        }
    }

    private static Stream<Cell> cells(Board board) {
        return IntStream.range(0, board.rows() * board.cols())
                .mapToObj(cell -> new Cell(cell / board.cols(), cell % board.cols()));
    }
}
