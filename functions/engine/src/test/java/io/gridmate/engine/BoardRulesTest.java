package io.gridmate.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardRulesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    King                  | king
                    -1,0; 0,+1;1,0        | side
                    2,1;1,2;-1,2;-2,1     | knight
                    -2,-1;0,-1            | 0,1;2,1
                    16,-16                | 16,-16
                    """)
    void stepsHaveOneSpelling(String text, String spelling) {
        assertThat(Steps.parse(text)).hasToString(spelling).isEqualTo(Steps.parse(spelling));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    ''            | a step is empty
                    0,1;;1,0      | a step is empty
                    queen         | is not a step
                    1,2,3         | is not a step
                    99999999999,1 | is not a step
                    0,0           | does not move
                    1,-17         | further than 16
                    """)
    void wrongStepsAreRefused(String text, String reason) {
        assertRefused(() -> Steps.parse(text), reason);
    }

    @Test
    void theLargestSetHasADistinctSafeSymbolForEachStep() {
        List<Step> steps = IntStream.rangeClosed(-16, 16)
                .mapToObj(right -> new Step(5, right))
                .toList();

        assertThat(Steps.of(steps.subList(0, 32)).legend().keySet())
                .hasSize(64)
                .allMatch(symbol -> symbol > ' ' && symbol <= '~' && ".#\"\\<>^v".indexOf(symbol) < 0);
        assertRefused(() -> Steps.of(steps), "1 to 32 steps");
        assertRefused(() -> Steps.of(List.of()), "1 to 32 steps");
    }

    @Test
    void sideStepsKeepTheirArrowsInEverySet() {
        assertThat(Steps.KING.legend())
                .containsAllEntriesOf(Steps.SIDE.legend())
                .containsAllEntriesOf(Map.of('>', new Step(0, 1), '^', new Step(-1, 0), '1', new Step(1, -1)));
    }

    @Test
    void theTokensCellIsATrapUntilTheTokenIsTakenOff() {
        Board board = Board.of("..#").withToken(new Cell(0, 1));

        assertThat(board.row(0)).isEqualTo(".##");
        assertThat(board.neighbours(new Cell(0, 1))).containsExactly(new Cell(0, 0));
        assertThat(board).isNotEqualTo(Board.of(".##"));
        assertThat(board.isClassic()).isFalse();
        assertThat(board.withoutToken()).isEqualTo(Board.of("..#")).matches(Board::isClassic);
    }

    @Test
    void wallsOnTheOuterBorderAreDropped() {
        Walls walls = Walls.of("+_|", "+_+");

        assertThat(List.of(walls.row(0), walls.row(1))).containsExactly("+_.", "|..");
        assertThat(walls).isEqualTo(Walls.fromBits(2, 3, new long[] {0b1001}, new long[] {0b11}));
    }

    @Test
    void rulesThatDoNotFitTheBoardAreRefused() {
        Board board = Board.of("..#");

        assertRefused(() -> board.withToken(new Cell(0, 2)), "the token at (0,2) is on a trap");
        assertRefused(() -> board.withToken(new Cell(1, 0)), "off the board, which is 1 by 3");
        assertRefused(() -> board.withToken(new Cell(0, 0)).withToken(new Cell(0, 1)), "already has a token");
        assertRefused(() -> board.withWalls(Walls.of("..")), "the walls are 1 by 2");
        assertRefused(() -> board.withWalls(Walls.of("...")).withSteps(Steps.KING), "walls need side steps, not king");
        assertRefused(() -> board.withSteps(Steps.KING).withWalls(Walls.of("...")), "walls need side steps, not king");
        assertRefused(() -> Walls.of("..", "."), "row 1 of the walls has 1 cells");
        assertRefused(() -> Walls.of(".-"), "cell (0,1) of the walls is '-'");
    }

    private static void assertRefused(ThrowingCallable call, String reason) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(reason);
    }
}
