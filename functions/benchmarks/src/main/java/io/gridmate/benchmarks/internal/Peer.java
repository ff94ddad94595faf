package io.gridmate.benchmarks.internal;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;

/** Another matcher, run as a program. A time is infinite when the program outran its limit. */
record Peer(String name, List<String> command, Duration limit) {
    private static final int MOST_RUNS = 7;
    private static final double ENOUGH_MILLIS = 1000;

    private record Times(double matching, double process) {}

    /** Milliseconds per board for the matching alone, by the peer's own timer. */
    double matchingMillis(Workload workload) throws IOException, InterruptedException {
        return meanOfBest(workload, Times::matching);
    }

    double processMillis(Workload workload) throws IOException, InterruptedException {
        return meanOfBest(workload, Times::process);
    }

    /** A run starts cold, so a quick one is repeated and its best time taken. */
    private double meanOfBest(Workload workload, ToDoubleFunction<Times> part)
            throws IOException, InterruptedException {
        double total = 0;
        for (int i = 0; i < workload.samples().size() && Double.isFinite(total); i++) {
            double best = Double.POSITIVE_INFINITY;
            double spent = 0;
            for (int run = 0; run < MOST_RUNS && spent < ENOUGH_MILLIS; run++) {
                Times times = run(workload.samples().get(i));
                best = Math.min(best, part.applyAsDouble(times));
                spent += times.process();
            }
            total += best;
        }
        return total / workload.samples().size();
    }

    private Times run(Workload.Sample sample) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(command);
        words.add(sample.file().toString());
        long began = System.nanoTime();
        Process process =
                new ProcessBuilder(words).redirectError(Redirect.INHERIT).start();
        if (!process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().waitFor();
            return new Times(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
        double millis = (System.nanoTime() - began) / 1e6;
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        String expected = sample.matchingSize() + " ";
        if (process.exitValue() != 0 || !output.startsWith(expected)) {
            throw new IllegalStateException(name + " printed '" + output + "', but the size is " + expected);
        }
        return new Times(Double.parseDouble(output.substring(expected.length())), millis);
    }
}
