package io.gridmate.benchmarks.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/**
 * Repeats tasks for at least {@code fewestRounds}, and then until they have taken enough time or had the most rounds.
 * The tasks take turns, so that a drift in the machine's speed hits all alike.
 */
record Timer(int fewestRounds, int mostRounds, double enoughMillis) {
    /** For work in this JVM. The rounds in which it is still being compiled are too few to move the median. */
    static final Timer WARM = new Timer(3, Integer.MAX_VALUE, 1000);

    /** Does the work once, checks it, and returns the milliseconds that the work alone took. */
    interface Task {
        double millis() throws IOException, InterruptedException;
    }

    interface Check<T> {
        void accept(T result) throws IOException;
    }

    static <T> Task task(Supplier<T> work, Check<T> check) {
        return () -> {
            long began = System.nanoTime();
            T result = work.get();
            double millis = millisSince(began);
            check.accept(result);
            return millis;
        };
    }

    static double millisSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e6;
    }

    /** Each task's median milliseconds. */
    List<Double> medians(Task... tasks) throws IOException, InterruptedException {
        return sortedTimes(List.of(tasks)).stream()
                .map(times -> times.get(times.size() / 2))
                .toList();
    }

    double best(Task task) throws IOException, InterruptedException {
        return sortedTimes(List.of(task)).get(0).get(0);
    }

    private List<List<Double>> sortedTimes(List<Task> tasks) throws IOException, InterruptedException {
        List<List<Double>> times = new ArrayList<>();
        tasks.forEach(task -> times.add(new ArrayList<>()));
        double spent = 0;
        for (int round = 0; round < fewestRounds || (round < mostRounds && spent < enoughMillis); round++) {
            for (int i = 0; i < tasks.size(); i++) {
                double millis = tasks.get(i).millis();
                times.get(i).add(millis);
                spent += millis;
            }
        }
        times.forEach(Collections::sort);
        return times;
    }
}
