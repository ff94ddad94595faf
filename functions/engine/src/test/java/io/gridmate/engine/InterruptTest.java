package io.gridmate.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InterruptTest {
    private static final Board BOARD = RandomBoards.scattered(60, 60, 0.1, 1);

    @AfterEach
    void clearTheInterrupt() {
        Thread.interrupted();
    }

    @ParameterizedTest
    @ValueSource(strings = {"side", "king", "knight"})
    void anInterruptEndsSolvingExplainingAndReviewingAndIsKept(String steps) {
        Board board = BOARD.withSteps(Steps.parse(steps));
        Strategy strategy = Hunter.solve(board);
        Explanation explanation = Explanation.of(strategy);
        List<Cell> opening = new HunterGame(strategy).legalMoves().limit(1).toList();
        List<Runnable> work = List.of(
                () -> Hunter.solve(board),
                () -> Explanation.of(strategy),
                () -> explanation.regions(1),
                () -> Review.of(strategy, opening));

        Thread.currentThread().interrupt();

        assertThat(work).allSatisfy(each -> assertThatThrownBy(each::run).isInstanceOf(CancellationException.class));
        assertThat(Thread.currentThread().isInterrupted()).isTrue();
    }

    @Test
    void aSolveThatHasHelpersEndsToo() {
        Board large = RandomBoards.scattered(3000, 3000, 0.1, 1);
        Thread caller = Thread.currentThread();
        Executor interrupting = help -> {
            caller.interrupt();
            new Thread(help).start();
        };

        assertThatThrownBy(() -> Hunter.solve(large, interrupting, 2)).isInstanceOf(CancellationException.class);
    }
}
