package io.gridmate.benchmarks.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Times tasks in this JVM as a {@link Peer} is timed: by the best of several runs. */
final class WarmTimer {
    private static final int FEWEST_ROUNDS = 4;
    private static final long ENOUGH_NANOS = 700_000_000;

    interface Task {
        void run() throws IOException;
    }

    private WarmTimer() {}

    /** Each task's best milliseconds. The tasks take turns, so that a drift in the machine's speed hits all alike. */
    static List<Double> bestMillis(Task... tasks) throws IOException {
        List<Double> best = new ArrayList<>(Collections.nCopies(tasks.length, Double.POSITIVE_INFINITY));
        long enough = System.nanoTime() + ENOUGH_NANOS;
        for (int round = 0; round < FEWEST_ROUNDS || System.nanoTime() < enough; round++) {
            for (int i = 0; i < tasks.length; i++) {
                long began = System.nanoTime();
                tasks[i].run();
                best.set(i, Math.min(best.get(i), (System.nanoTime() - began) / 1e6));
            }
        }
        return best;
    }
}
