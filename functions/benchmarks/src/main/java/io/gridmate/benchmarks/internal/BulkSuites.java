package io.gridmate.benchmarks.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Whole runs of {@code analyze -o} on many boards, in a small heap, beside those of another checkout. */
final class BulkSuites {
    private static final String HEAP = "256m";
    private static final int TRAP_SHARES = 34;
    private static final int BOARDS_PER_SHARE = 1000;
    private static final int TINY_BOARDS = 1_000_000;
    private static final int FILES = 10_000;

    private final Bench bench;
    private final Launcher oneCore = Launcher.ONE_CORE.withHeap(HEAP);
    private final Launcher twoCores = Launcher.TWO_CORES.withHeap(HEAP);
    private final Launcher baseline;

    BulkSuites(Bench bench, Path baselineCheckout) {
        this.bench = bench;
        this.baseline = new Launcher(baselineCheckout, 1, "").withHeap(HEAP);
    }

    void packs() throws IOException, InterruptedException {
        Report report = new Report(
                "A pack of JSON Lines, µs a board",
                List.of("baseline, one core", "one core", "times faster", "two cores", "times faster than one"));
        pack(
                report,
                "34,000 of 100×100, 2% to 35% traps",
                TRAP_SHARES * BOARDS_PER_SHARE,
                "--traps=2%:35%:1%",
                "--count=" + BOARDS_PER_SHARE);
        pack(report, "a million of 8×8, 10% traps", TINY_BOARDS, "--size=8", "--count=" + TINY_BOARDS);
    }

    private void pack(Report report, String name, int boards, Object... recipe)
            throws IOException, InterruptedException {
        if (bench.wants(name)) {
            Path pack = bench.generate(boards + ".jsonl", recipe);
            List<Double> ms = bench.processTimer.medians(
                    bench.analyzing(baseline, pack, boards),
                    bench.analyzing(oneCore, pack, boards),
                    bench.analyzing(twoCores, pack, boards));
            double old = 1000 * ms.get(0) / boards;
            double one = 1000 * ms.get(1) / boards;
            double two = 1000 * ms.get(2) / boards;
            report.row(name, List.of(old, one, old / one, two, one / two));
        }
    }

    void files() throws IOException, InterruptedException {
        Report report = new Report(
                "A board in each file, on one core, ms",
                List.of("baseline", "first run", "times faster", "baseline again", "unchanged rerun", "times faster"));
        files(report, "one file of 10×10", 1, 10);
        files(report, "one file of 3162×3162", 1, 3162);
        files(report, "10,000 files of 100×100", FILES, 100);
    }

    private void files(Report report, String name, int count, int side) throws IOException, InterruptedException {
        if (bench.wants(name)) {
            Path files = bench.generate("files-" + side, "--per-file=1", "--count=" + count, "--size=" + side);
            List<Double> ms = bench.processTimer.medians(
                    bench.analyzing(baseline, files, count),
                    bench.analyzingAgain(baseline, files, count),
                    bench.analyzing(oneCore, files, count),
                    bench.analyzingAgain(oneCore, files, count));
            report.row(
                    name,
                    List.of(ms.get(0), ms.get(2), ms.get(0) / ms.get(2), ms.get(1), ms.get(3), ms.get(1) / ms.get(3)));
        }
    }
}
