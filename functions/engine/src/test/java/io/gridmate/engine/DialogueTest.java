package io.gridmate.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class DialogueTest {
    @Test
    void beatsEveryOpponentOnEveryBoardUpToFourByFour() {
        int boards = 0;
        for (int rows = 1; rows <= 4; rows++) {
            for (int cols = 1; cols <= 4; cols++) {
                for (long free = 0; free < 1L << (rows * cols); free++, boards++) {
                    playEveryGame(Hunter.solve(Board.fromBits(rows, cols, new long[] {free})));
                }
            }
        }
        assertThat(boards).isEqualTo(74_954);
    }

    private static void playEveryGame(Strategy strategy) {
        Deque<List<Cell>> untried = new ArrayDeque<>(List.of(List.of()));
        while (!untried.isEmpty()) {
            Explorer opponent = new Explorer(strategy.board(), untried.pop(), untried);
            if (!Dialogue.play(strategy, opponent).equals(opponent.played) || !opponent.surrendered) {
                throw new AssertionError("the game " + opponent.played + " was not won on\n" + strategy.board());
            }
        }
    }

    /** Follows a script, then takes its first legal move each turn and notes the others as scripts still to try. */
    private static final class Explorer implements Opponent {
        private final HunterSearch rules;
        private final List<Cell> script;
        private final Deque<List<Cell>> untried;
        private final List<Cell> played = new ArrayList<>();
        private boolean surrendered;

        Explorer(Board board, List<Cell> script, Deque<List<Cell>> untried) {
            this.rules = new HunterSearch(board);
            this.script = script;
            this.untried = untried;
        }

        @Override
        public Cell makeMove(int row, int col) {
            Cell theirs = new Cell(row, col);
            if (!played.isEmpty() || !theirs.equals(NO_MOVE)) {
                if (surrendered || !rules.legalMoves(played).contains(theirs)) {
                    throw new AssertionError(theirs + " is illegal after " + played);
                }
                played.add(theirs);
            }
            List<Cell> choices =
                    played.size() < script.size() ? List.of(script.get(played.size())) : rules.legalMoves(played);
            if (choices.isEmpty()) {
                surrendered = true;
                return NO_MOVE;
            }
            choices.subList(1, choices.size()).forEach(other -> untried.push(HunterSearch.followedBy(played, other)));
            played.add(choices.get(0));
            return choices.get(0);
        }
    }

    @Test
    void passesOnceOnABoardWithNoFreeCell() {
        List<Cell> heard = new ArrayList<>();

        Dialogue.play(Board.of("##"), (row, col) -> {
            heard.add(new Cell(row, col));
            return Opponent.NO_MOVE;
        });

        assertThat(heard).containsExactly(Opponent.NO_MOVE);
    }

    @Test
    void playsAStoredStrategysOwnMoves() {
        Deque<Cell> replies = new ArrayDeque<>(List.of(new Cell(1, 2), new Cell(0, 1), Opponent.NO_MOVE));

        List<Cell> game =
                Dialogue.play(Strategy.fromPartners(List.of("><v", "><^", "><.")), (row, col) -> replies.pop());

        assertThat(game).hasToString("[(2,2), (1,2), (0,2), (0,1), (0,0)]");
    }

    @Test
    void refusesAnOpponentWhoCheats() {
        assertThatExceptionOfType(IllegalMoveException.class)
                .isThrownBy(() -> Dialogue.play(Board.of("..#"), (row, col) -> new Cell(0, 2)))
                .withMessage("(0,2) is a trap");
    }
}
