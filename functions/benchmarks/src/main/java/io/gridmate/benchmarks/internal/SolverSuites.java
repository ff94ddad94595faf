package io.gridmate.benchmarks.internal;

import io.gridmate.benchmarks.internal.Workloads.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.BiConsumer;

/** The warm solver, on one thread. Its times include the winning starts; the peers' are for the matching alone. */
final class SolverSuites {
    /** Enough small boards that the processor cannot learn their branches. */
    private static final int SMALL_BOARDS = 64;

    private static final int HEADLINE_SEEDS = 12;
    private static final List<String> SCALING = List.of("1000×1000", "3162×3162", "ratio");
    private static final List<String> STAGES = List.of("parsing", "matching", "winningStarts", "writing");

    private final Workloads workloads;
    private final List<Peer> peers;

    SolverSuites(Workloads workloads, List<Peer> peers) {
        this.workloads = workloads;
        this.peers = peers;
    }

    void families() throws IOException, InterruptedException {
        race("100×100", workloads.squares(Workloads.SUITE, 100, SMALL_BOARDS), peers);
        race("1000×1000", workloads.squares(Workloads.SUITE, 1000, 4), peers);
    }

    void shapes() throws IOException, InterruptedException {
        List<Workload> shapes = new ArrayList<>(workloads.squares(Workloads.SHAPES, 1000, 1));
        Kind sparse = Kind.random(1);
        shapes.add(workloads.of(new Kind("one row, 1% traps", sparse.family(), sparse.trapShare()), 1, 1_000_000, 1));
        shapes.add(
                workloads.of(new Kind("one column, 1% traps", sparse.family(), sparse.trapShare()), 1_000_000, 1, 1));
        for (HardShape shape : HardShape.values()) {
            shapes.add(workloads.of(shape, 1000, 1));
        }
        race("Shapes of a million cells", shapes, peers);
    }

    /** A peer's time varies severalfold from seed to seed, so this gives the range over single boards too. */
    void headline() throws IOException, InterruptedException {
        for (Peer peer : peers) {
            Report report = new Report(
                    "1000×1000 beside " + peer.name() + ", " + HEADLINE_SEEDS + " seeds a row",
                    List.of("Gridmate, ms", "peer, ms", "times faster", "least", "most", "with reading and writing"));
            for (Kind kind : Workloads.SUITE) {
                List<Workload> boards = new ArrayList<>();
                for (int seed = 0; seed < HEADLINE_SEEDS; seed++) {
                    boards.add(workloads.of(kind, 1000, 1000, 1));
                }
                report.row(boards.get(0), headlineRow(boards, peer));
            }
            report.printGeometricMean();
        }
    }

    private static List<Double> headlineRow(List<Workload> boards, Peer peer) throws IOException, InterruptedException {
        DoubleSummaryStatistics ours = new DoubleSummaryStatistics();
        DoubleSummaryStatistics theirs = new DoubleSummaryStatistics();
        DoubleSummaryStatistics ratios = new DoubleSummaryStatistics();
        DoubleSummaryStatistics fileToRecord = new DoubleSummaryStatistics();
        for (Workload board : boards) {
            double ourMillis = BoardTimer.solving(board, 1);
            double theirMillis = peer.matchingMillis(board);
            ours.accept(ourMillis);
            theirs.accept(theirMillis);
            ratios.accept(theirMillis / ourMillis);
            fileToRecord.accept(BoardTimer.fileToRecord(board.samples().get(0)));
        }
        return List.of(
                ours.getAverage(),
                theirs.getAverage(),
                theirs.getSum() / ours.getSum(),
                ratios.getMin(),
                ratios.getMax(),
                theirs.getSum() / fileToRecord.getSum());
    }

    void hardShapes() throws IOException {
        Report report = new Report("Hard shapes of 6000×6000 cells", List.of("ms", "times the random board"));
        Workload random = workloads.of(Kind.random(5), 6000, 6000, 2);
        double ordinary = BoardTimer.solving(random, 1);
        report.row(random, List.of(ordinary, 1.0));
        for (HardShape shape : HardShape.values()) {
            double millis = BoardTimer.solving(workloads.of(shape, 6000, 1), 1);
            report.row(shape.label(), List.of(millis, millis / ordinary));
        }
    }

    void hardShapeGrowth() throws IOException {
        Report report = new Report("Hard shapes with ten times the cells, ms", SCALING);
        for (HardShape shape : HardShape.values()) {
            double large = BoardTimer.solving(workloads.of(shape, 3162, 3), 1);
            double small = BoardTimer.solving(workloads.of(shape, 1000, 6), 1);
            report.row(shape.label(), List.of(small, large, large / small));
        }
    }

    void maps(List<Path> folders) throws IOException, InterruptedException {
        for (Path folder : folders) {
            race("Maps", workloads.inFolder(folder), peers);
        }
    }

    void libraries(Duration limit) throws IOException, InterruptedException {
        race("100×100 beside libraries", workloads.squares(Workloads.SUITE, 100, 1), LibraryPeer.all(limit));
        race("1000×1000 beside libraries", workloads.squares(Workloads.SUITE, 1000, 1), LibraryPeer.all(limit));
    }

    void scaling() throws IOException {
        Report report = new Report("Ten times the cells, ms", SCALING);
        for (Kind kind : Workloads.SUITE) {
            Workload small = workloads.of(kind, 1000, 1000, 16);
            double smallMillis = Jmh.millis("solving", small);
            double largeMillis = Jmh.millis("solving", workloads.of(kind, 3162, 3162, 4));
            report.row(small, List.of(smallMillis, largeMillis, largeMillis / smallMillis));
        }
        report.printGeometricMean();
    }

    void stages() throws IOException {
        Report report = new Report("Stages at 10% traps, ms", STAGES);
        for (int side : List.of(100, 1000, 3162)) {
            Workload workload = workloads.of(Kind.random(10), side, side, side == 100 ? SMALL_BOARDS : 2);
            report.row(
                    side + "×" + side,
                    STAGES.stream().map(stage -> Jmh.millis(stage, workload)).toList());
        }
    }

    /** What the tolerant reader costs, beside one that knows a single form and checks nothing. */
    void reading() throws IOException {
        Report report = new Report("Reading 100×100, ms", List.of("parsing", "% of parsing, solving and writing"));
        Workload plain = workloads.of(Kind.random(10), 100, 100, SMALL_BOARDS);
        double rest = Jmh.millis("solving", plain) + Jmh.millis("writing", plain);
        BiConsumer<String, Double> row =
                (name, millis) -> report.row(name, List.of(millis, 100 * millis / (millis + rest)));
        row.accept("text, by a bare loop", Jmh.millis("bareParsing", plain));
        row.accept("text", Jmh.millis("parsing", plain));
        row.accept("JSON on one line", Jmh.millis("parsing", workloads.respelled(plain, rows -> json(rows, ""))));
        row.accept("JSON over lines", Jmh.millis("parsing", workloads.respelled(plain, rows -> json(rows, "\n"))));
        row.accept(
                "CSV", Jmh.millis("parsing", workloads.respelled(plain, rows -> rows.replaceAll("(.)(?=.)", "$1,"))));
    }

    private static String json(String rows, String gap) {
        return "{\"grid\":[\"" + rows.strip().replace("\n", "\"," + gap + "\"") + "\"]}\n";
    }

    private static void race(String title, List<Workload> field, List<Peer> rivals)
            throws IOException, InterruptedException {
        List<String> columns = new ArrayList<>(List.of("Gridmate"));
        rivals.forEach(peer -> columns.addAll(List.of(peer.name(), "times faster")));
        Report report = new Report(title + ", ms", columns);
        for (Workload workload : field) {
            double ours = Jmh.millis("solving", workload);
            List<Double> figures = new ArrayList<>(List.of(ours));
            for (Peer peer : rivals) {
                double theirs = peer.matchingMillis(workload);
                figures.addAll(List.of(theirs, theirs / ours));
            }
            report.row(workload, figures);
        }
        report.printGeometricMean();
    }
}
