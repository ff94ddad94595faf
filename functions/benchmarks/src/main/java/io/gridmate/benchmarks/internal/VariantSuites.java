package io.gridmate.benchmarks.internal;

import io.gridmate.engine.Board;
import io.gridmate.engine.Walls;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;

/** Other steps, walls and explanations. */
final class VariantSuites {
    private static final List<Kind> CROWDED = List.of(Kind.random(10), Kind.random(35), Kind.random(55));

    /** The slowest boards found under other steps. */
    private static final List<Kind> SLOW = List.of(
            Kind.random(30).under("1,16;16,1;7,-8"),
            Kind.random(3).under("1,1;1,-1"),
            Kind.random(30).under("1,16;16,1;7,-6"),
            Kind.random(35).under("1,16;16,1;7,-7"),
            Kind.random(35).under("0,1;1,0;15,15"),
            Kind.of(HardShape.BARS).under("0,1;1,0;1,2"),
            Kind.of(HardShape.SPARSE_STRIP).under("0,1;1,0;1,2"));

    private final Bench bench;

    VariantSuites(Bench bench) {
        this.bench = bench;
    }

    void steps() throws IOException, InterruptedException {
        Report report = new Report(
                "Other steps with ten times the cells, whole process on one core, ms",
                List.of("1000×1000", "3162×3162", "ratio"));
        for (Kind kind : bench.wanted(SLOW)) {
            Board small = bench.board(kind, 1000);
            String steps = "--steps=" + small.steps();
            List<Double> ms = bench.processTimer.medians(
                    bench.analyzing(Launcher.ONE_CORE, bench.file(small), 1, steps),
                    bench.analyzing(Launcher.ONE_CORE, bench.file(bench.board(kind, 3162)), 1, steps));
            report.row(kind, List.of(ms.get(0), ms.get(1), ms.get(1) / ms.get(0)));
        }
    }

    /** The peers must know their steps already: like any other, they are given only the board. */
    void race(String steps, List<Peer> peers) throws IOException, InterruptedException {
        new SolverSuites(bench, peers)
                .race(CROWDED.stream().map(kind -> kind.under(steps)).toList(), 1000, 2);
    }

    void walls() throws IOException, InterruptedException {
        Report report = new Report("1000×1000, warm, ms", List.of("no walls", "walls on 10% of sides", "ratio"));
        SplittableRandom random = new SplittableRandom(bench.seed);
        for (Kind kind : bench.wanted(CROWDED)) {
            Board plain = bench.board(kind, 1000);
            Board walled = plain.withWalls(Walls.fromBits(1000, 1000, tenthOfCells(random), tenthOfCells(random)));
            List<Double> ms = Timer.WARM.medians(bench.solving(List.of(plain)), bench.solving(List.of(walled)));
            report.row(kind, List.of(ms.get(0), ms.get(1), ms.get(1) / ms.get(0)));
        }
    }

    private static long[] tenthOfCells(SplittableRandom random) {
        BitSet cells = new BitSet();
        for (int cell = 0; cell < 1000 * 1000; cell++) {
            cells.set(cell, random.nextInt(10) == 0);
        }
        return cells.toLongArray();
    }

    void explanations() throws IOException, InterruptedException {
        Report report = new Report("1000×1000, whole process on one core, ms", List.of("plain", "--explain", "ratio"));
        for (Kind kind : bench.wanted(List.of(Kind.random(0), Kind.random(1), Kind.random(10), Kind.random(35)))) {
            Path file = bench.file(bench.board(kind, 1000));
            List<Double> ms = bench.processTimer.medians(
                    bench.analyzing(Launcher.ONE_CORE, file, 1),
                    bench.analyzing(Launcher.ONE_CORE, file, 1, "--explain"));
            report.row(kind, List.of(ms.get(0), ms.get(1), ms.get(1) / ms.get(0)));
        }
    }

    /** Large boards in heaps that are little more than they are promised to need. */
    void memory() throws IOException, InterruptedException {
        Report report = new Report("Under a capped heap, whole process on two cores", List.of("ms"));
        capped(report, Kind.random(5), 10_000, "800m", "--steps=side");
        capped(report, Kind.random(1), 10_000, "2g", "--explain");
        capped(report, Kind.random(35), 3162, "512m", "--steps=king");
    }

    private void capped(Report report, Kind kind, int side, String heap, String flag)
            throws IOException, InterruptedException {
        String name = side + "×" + side + ", " + kind.name() + ", " + flag + ", -Xmx" + heap;
        if (bench.wants(name)) {
            Path file = bench.file(bench.board(kind, side));
            Timer.Task run = bench.analyzing(Launcher.TWO_CORES.withHeap(heap), file, 1, flag);
            report.row(name, List.of(run.millis()));
        }
    }
}
