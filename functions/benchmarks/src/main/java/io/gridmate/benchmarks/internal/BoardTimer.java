package io.gridmate.benchmarks.internal;

import io.gridmate.engine.Board;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Strategy;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Times large boards one by one in this JVM, which has already solved each once for the checker. Like a {@link Peer}, a
 * quick run is repeated and its best time taken.
 */
final class BoardTimer {
    private static final int MOST_RUNS = 7;
    private static final double ENOUGH_MILLIS = 1000;

    private interface Work {
        Strategy run() throws IOException;
    }

    private BoardTimer() {}

    /** The mean milliseconds per board for the matching and the winning starts. */
    static double solving(Workload workload, int threads) throws IOException {
        double total = 0;
        for (Workload.Sample sample : workload.samples()) {
            Board board = Workloads.read(sample.file()).get(0);
            total += best(sample, () -> Hunter.solve(board, task -> new Thread(task).start(), threads));
        }
        return total / workload.samples().size();
    }

    /** The milliseconds to read a board's file, solve it on one thread and write its record, which is discarded. */
    static double fileToRecord(Workload.Sample sample) throws IOException {
        return best(sample, () -> {
            Strategy strategy = Hunter.solve(Workloads.read(sample.file()).get(0));
            Records.write(strategy, OutputStream.nullOutputStream());
            return strategy;
        });
    }

    private static double best(Workload.Sample sample, Work work) throws IOException {
        double best = Double.POSITIVE_INFINITY;
        double spent = 0;
        for (int run = 0; run < MOST_RUNS && spent < ENOUGH_MILLIS; run++) {
            long began = System.nanoTime();
            Strategy strategy = work.run();
            double millis = (System.nanoTime() - began) / 1e6;
            if (strategy.matchingSize() != sample.matchingSize()) {
                throw new IllegalStateException("the solver changed its answer for " + sample.file());
            }
            best = Math.min(best, millis);
            spent += millis;
        }
        return best;
    }
}
