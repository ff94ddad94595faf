package io.gridmate.render;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Explanation;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Steps;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExplanationWordsTest {
    private static final String MISSABLE = "A cell is missable if some largest set of dominoes leaves it uncovered.";

    private static List<String> words(Board board, int regions) {
        return Drawing.of(Explanation.of(Hunter.solve(board)), Window.WHOLE, regions)
                .reasons();
    }

    @Test
    void tooFewNeighboursLeaveCellsUncovered() {
        assertThat(words(Board.of("#.#", "...", "#.#"), 10))
                .startsWith(
                        "The first player wins: the 4 missable cells have only 1 neighbour between them, so 3 stay uncovered.",
                        MISSABLE)
                .anyMatch(
                        line -> line.matches("Trapping \\S+, \\S+ and \\S+ would give the win to the second player."));
    }

    @Test
    void aBoardThatDominoesCoverIsTheSecondPlayers() {
        assertThat(words(Board.of("...."), 10))
                .containsExactly(
                        "The second player wins: dominoes can cover all 4 cells.",
                        "Trapping any one free cell, such as (0,0), would give the win to the first player.",
                        "There is only one way to lay 2 dominoes.");
    }

    @Test
    void regionsAreDescribedApartWithTheLargestFirst() {
        assertThat(words(Board.of(".#..#..."), 2))
                .startsWith(
                        "The first player wins: the free cells form 3 separate regions, and 2 cells stay uncovered in all.",
                        MISSABLE,
                        "In the region of 3 cells at (0,5), the 2 missable cells have only 1 neighbour between them, so 1 stays uncovered.",
                        "In the region of 2 cells at (0,2), dominoes can cover all 2 cells.",
                        "1 more region is not described; --regions N describes more.");
    }

    @Test
    void aKingsCellsCanBeTooManyByTheirNumberAlone() {
        assertThat(words(Board.of("..", ".#").withSteps(Steps.KING), 10))
                .startsWith(
                        "The first player wins: the 3 missable cells cannot all be paired, since their number is odd, so 1 stays uncovered.");
    }

    @Test
    void withATokenOnlyItsNeighboursDecide() {
        List<String> words = words(Board.of("...#.").withToken(new Cell(0, 0)), 10);

        assertThat(words.get(0))
                .startsWith("The second player wins: the token at (0,0) cannot step to a missable cell");
        assertThat(words).contains(MISSABLE, "Trapping (0,2) would give the win to the first player.");
    }
}
