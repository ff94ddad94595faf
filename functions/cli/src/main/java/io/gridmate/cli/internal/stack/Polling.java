package io.gridmate.cli.internal.stack;

import java.io.IOException;
import java.time.Duration;
import java.util.function.Predicate;

/** Asks the same question, at growing intervals, until the answer is final or the time is up. */
record Polling(Duration timeout) {
    private static final long FIRST_PAUSE_MILLIS = 100;
    private static final long LONGEST_PAUSE_MILLIS = 2_000;

    interface Question<T> {
        T ask() throws IOException;
    }

    /** Returns the last answer, which is not final if the time ran out. */
    <T> T ask(Question<T> question, Predicate<T> isFinal) throws IOException, InterruptedException {
        long started = System.nanoTime();
        long pause = FIRST_PAUSE_MILLIS;
        T answer = question.ask();
        while (!isFinal.test(answer) && System.nanoTime() - started < timeout.toNanos()) {
            Thread.sleep(pause);
            pause = Math.min(LONGEST_PAUSE_MILLIS, pause * 3 / 2);
            answer = question.ask();
        }
        return answer;
    }

    @Override
    public String toString() {
        return timeout.toSeconds() + " s";
    }
}
