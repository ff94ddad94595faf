package io.gridmate.benchmarks.internal;

import io.gridmate.benchmarks.internal.Workloads.Kind;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Whole runs on one large board: starting the JVM, reading, solving, and writing the record to a file. */
final class ProcessSuites {
    private final Workloads workloads;
    private final List<Peer> peers;
    private final Scratch scratch;

    ProcessSuites(Workloads workloads, List<Peer> peers, Scratch scratch) {
        this.workloads = workloads;
        this.peers = peers;
        this.scratch = scratch;
    }

    void largeBoards() throws IOException, InterruptedException {
        List<String> columns = new ArrayList<>(List.of("1 thread", "2 threads"));
        peers.forEach(peer -> columns.addAll(List.of(peer.name(), "times faster, 1", "times faster, 2")));
        Report report = new Report("3162×3162, whole process, ms", columns);
        for (Workload workload : workloads.squares(Workloads.SUITE, 3162, 1)) {
            List<Double> figures = oneAndTwoThreads(new Launcher(""), workload, 3);
            for (Peer peer : peers) {
                double theirs = peer.processMillis(workload);
                figures.addAll(List.of(theirs, theirs / figures.get(0), theirs / figures.get(1)));
            }
            report.row(workload, figures);
        }
        report.printGeometricMean();
    }

    /** What a second thread gains on one board, for the whole process and for the warm solver alone. */
    void twoThreads() throws IOException, InterruptedException {
        Report report = new Report(
                "6000×6000 on one and two threads, ms",
                List.of("process, 1", "process, 2", "times faster", "solver, 1", "solver, 2", "times faster"));
        for (Kind kind : List.of(Kind.random(1), Kind.random(5), Kind.random(20))) {
            Workload workload = workloads.of(kind, 6000, 6000, 1);
            List<Double> figures = oneAndTwoThreads(new Launcher(""), workload, 3);
            figures.add(figures.get(0) / figures.get(1));
            double one = BoardTimer.solving(workload, 1);
            double two = BoardTimer.solving(workload, 2);
            figures.addAll(List.of(one, two, one / two));
            report.row(workload, figures);
        }
    }

    void hugeBoards() throws IOException, InterruptedException {
        Report report = new Report("10,000×10,000 under -Xmx800m, whole process, ms", List.of("1 thread", "2 threads"));
        for (Kind kind : List.of(Kind.random(5), Kind.random(20))) {
            Workload workload = workloads.of(kind, 10_000, 10_000, 1);
            report.row(workload, oneAndTwoThreads(new Launcher("-Xmx800m"), workload, 1));
        }
    }

    /** The median of an odd number of runs on each. They take turns, so that the machine's drift hits both alike. */
    private List<Double> oneAndTwoThreads(Launcher launcher, Workload workload, int runs)
            throws IOException, InterruptedException {
        double[][] millis = new double[2][runs];
        for (int run = 0; run < runs; run++) {
            for (int threads = 1; threads <= 2; threads++) {
                Path result = scratch.file("result-" + threads);
                Files.deleteIfExists(result);
                millis[threads - 1][run] = launcher.millis(
                        Redirect.to(result.toFile()), "analyze", "--threads", threads, workload.folder());
            }
            Records.verify(scratch.file("result-1"), 1);
            if (Files.mismatch(scratch.file("result-1"), scratch.file("result-2")) != -1) {
                throw new IllegalStateException("one and two threads wrote different bytes for " + workload.name());
            }
        }
        return new ArrayList<>(List.of(Report.median(millis[0]), Report.median(millis[1])));
    }
}
