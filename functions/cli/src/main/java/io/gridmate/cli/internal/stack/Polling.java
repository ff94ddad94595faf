package io.gridmate.cli.internal.stack;

import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.Threads;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;

/** Asks the same question, at growing intervals, until there is an answer or the time is up. */
record Polling(Duration timeout) {
    static final Polling ENDLESS = new Polling(Duration.ofDays(36_500));

    private static final long FIRST_PAUSE_MILLIS = 100;
    private static final long LONGEST_PAUSE_MILLIS = 3_000;

    /** Asks at least once. Empty if the time ran out. */
    <T> Optional<T> await(IOSupplier<Optional<T>> question) throws IOException {
        Deadline deadline = Deadline.in(timeout);
        for (long pause = FIRST_PAUSE_MILLIS; ; pause = Math.min(LONGEST_PAUSE_MILLIS, pause * 3 / 2)) {
            Optional<T> answer = question.get();
            if (answer.isPresent() || deadline.hasPassed()) {
                return answer;
            }
            Threads.sleep(pause);
        }
    }

    @Override
    public String toString() {
        return timeout.toSeconds() + " s";
    }
}
