package io.gridmate.render;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.RowAndCoins;
import io.gridmate.engine.Span;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Strategy;
import io.gridmate.engine.Walls;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class TerminalDrawingTest {
    private static final Strategy SMALL = Strategy.fromPartners(List.of("><v#", "><^#", "><.#"));

    private static String draw(Strategy strategy, Ink ink) {
        return Drawing.of(strategy, Window.WHOLE).text().apply(ink);
    }

    @Test
    void aSmallStrategyIsDrawnAsLinkedDots() {
        assertThat(draw(SMALL, Ink.PLAIN)).isEqualTo("""
                    0   1   2   3
                 0  ●───○   ●  ███
                            │
                 1  ○───●   ○  ███

                 2  ●───○   S  ███

                ○───○ domino   █ trap   ● winning start   S start
                """);
    }

    @Test
    void colourAddsNothingThatTheSymbolsDoNotSay() {
        String coloured = draw(SMALL, Ink.COLOR);
        assertThat(coloured).contains("\033[");
        assertThat(coloured.replaceAll("\033\\[[0-9;]*m", "")).isEqualTo(draw(SMALL, Ink.PLAIN));
    }

    @Test
    void theContestsLargestBoardIsDrawnWhole() {
        String text = draw(Strategy.fromPartners(Collections.nCopies(100, "><".repeat(50))), Ink.PLAIN);
        assertThat(text).contains(" 99 " + "><".repeat(50) + "\n").doesNotContain("Showing");
    }

    @Test
    void aLongStripIsDrawnAroundItsStart() {
        String text = draw(Strategy.fromPartners(List.of("><".repeat(500) + "." + "><".repeat(500))), Ink.PLAIN);
        assertThat(text).contains("►<►<S>◄>◄", "Showing rows 0 to 0, columns 950 to 1049.");
    }

    @Test
    void aGameShowsTheTokenItsTrailAndTheLegalMoves() {
        String text = GameText.draw(Board.of("..#", "...", ".#."), List.of(new Cell(0, 1), new Cell(1, 1)), Ink.PLAIN);
        assertThat(text).startsWith("""
                    0  1  2
                 0  ·  x ███
                 1  + (@) +
                 2  · ███ ·
                """);
    }

    @Test
    void aGameOnALargeBoardFollowsTheToken() {
        Board board = Board.of(Collections.nCopies(100, ".".repeat(100)));
        assertThat(GameText.draw(board, List.of(new Cell(99, 50)), Ink.PLAIN))
                .contains("+ (@) +", "Showing rows 82 to 99, columns 38 to 61 of 100×100.");
    }

    @Test
    void partnersThatAreNotSideBySideShareANumber() {
        Strategy strategy = Hunter.solve(
                Board.of(".#.", "#..", ".##").withSteps(Steps.KNIGHT).withToken(new Cell(0, 2)));

        assertThat(draw(strategy, Ink.PLAIN)).contains("0   1 ", "@", "1 1 partners", "@ token");
    }

    @Test
    void wallsLieBetweenTheirCells() {
        Strategy strategy = Hunter.solve(Board.of("..", "..").withWalls(Walls.of("|.", "..")));

        assertThat(draw(strategy, Ink.PLAIN)).contains(" 0  ○ ┃ ○\n    │ ╹ │\n 1  ○   ○\n");
    }

    @Test
    void aGameOffersThePlacedTokensOwnSteps() {
        Board board = Board.of("...", "...", "...").withSteps(Steps.KNIGHT).withToken(new Cell(0, 0));

        assertThat(GameText.draw(board, List.of(), Ink.PLAIN)).contains(" 0 (@) ·  ·\n 1  ·  ·  +\n 2  ·  +  ·\n");
    }

    @Test
    void coveredCellsOfARowAreBracketed() {
        assertThat(CoinsText.draw(new RowAndCoins("BAAB"), List.of(new Span(1, 2)), Ink.PLAIN))
                .startsWith("  0   1   2   3\n  B  (a) (a)  B\n");
    }

    @Test
    void aLongRowKeepsBothEnds() {
        String text = CoinsText.draw(new RowAndCoins("B".repeat(99_999) + "A"), List.of(), Ink.PLAIN);
        assertThat(text).startsWith("    0 ").contains("…", "99999\n").endsWith("A\n");
        assertThat(text.lines()).hasSize(12).allMatch(line -> line.length() <= 80);
    }
}
