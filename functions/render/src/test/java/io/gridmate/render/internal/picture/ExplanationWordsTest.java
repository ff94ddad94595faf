package io.gridmate.render.internal.picture;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Explanation;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Steps;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExplanationWordsTest {
    private static List<String> words(Board board, int regions) {
        return new ExplanationWords(Explanation.of(Hunter.solve(board))).paragraphs(regions);
    }

    @Test
    void tooFewNeighboursLeaveCellsUncovered() {
        assertThat(words(Board.of("#.#", "...", "#.#"), 10))
                .startsWith(
                        "The first player wins: these 4 cells have only 1 neighbour between them, so 3 stay uncovered.")
                .anyMatch(
                        line -> line.matches("Trapping \\S+, \\S+ and \\S+ would give the win to the second player."));
    }

    @Test
    void aBoardThatDominoesCoverIsTheSecondPlayers() {
        assertThat(words(Board.of("...."), 10))
                .containsExactly(
                        "The second player wins: dominoes can cover all 4 cells.",
                        "Trapping any one free cell would give the win to the first player.",
                        "There is only one way to lay 2 dominoes.");
    }

    @Test
    void regionsAreDescribedApartWithTheLargestFirst() {
        assertThat(words(Board.of(".#..#..."), 2))
                .startsWith(
                        "The first player wins: the free cells form 3 separate regions, and 2 cells stay uncovered in all.",
                        "In the region of 3 cells at (0,5), these 2 cells have only 1 neighbour between them, so 1 stays uncovered.",
                        "In the region of 2 cells at (0,2), dominoes can cover all 2 cells.",
                        "1 more region is not described; --regions N describes more.");
    }

    @Test
    void aKingsCellsCanBeTooManyByTheirNumberAlone() {
        assertThat(words(Board.of("..", ".#").withSteps(Steps.KING), 10))
                .startsWith(
                        "The first player wins: these 3 cells cannot all be paired, since their number is odd, so 1 stays uncovered.");
    }

    @Test
    void withATokenOnlyItsNeighboursDecide() {
        List<String> words = words(Board.of("...#.").withToken(new Cell(0, 0)), 10);

        assertThat(words.get(0))
                .startsWith("The second player wins: every cell that the token at (0,0) can step to is always covered");
        assertThat(words).noneMatch(line -> line.startsWith("Trapping"));
    }
}
