package io.gridmate.benchmarks.internal;

import io.gridmate.engine.Board;
import io.gridmate.tools.generate.Family;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Single boards beside the peers. Gridmate's times include the winning starts; the peers find the matching alone. */
final class SolverSuites {
    /** Enough small boards that the processor cannot learn their branches. */
    private static final int SMALL_BOARDS = 64;
    /** A peer's time varies severalfold from board to board. */
    private static final int HEADLINE_BOARDS = 12;

    /** Shapes that are known to trouble other matchers. */
    private static final List<Family> FAMILIES =
            List.of(Family.FAR_APART_LEFT, Family.AZTEC_DIAMOND, Family.SPIRAL, Family.COMB, Family.MAZE);

    private final Bench bench;
    private final List<Peer> peers;

    SolverSuites(Bench bench, List<Peer> peers) {
        this.bench = bench;
        this.peers = peers;
    }

    void small() throws IOException, InterruptedException {
        race(Kind.USUAL, 100, SMALL_BOARDS);
    }

    void headline() throws IOException, InterruptedException {
        race(Kind.USUAL, 1000, HEADLINE_BOARDS);
    }

    void race(List<Kind> kinds, int side, int count) throws IOException, InterruptedException {
        Report report = new Report(side + "×" + side + ", warm, ms a board", withPeers("Gridmate"));
        for (Kind kind : bench.wanted(kinds)) {
            List<Board> boards = bench.boards(kind, side, count);
            double ours = Timer.WARM.medians(bench.solving(boards)).get(0) / count;
            List<Double> figures = new ArrayList<>(List.of(ours));
            for (Peer peer : peers) {
                double theirs = 0;
                for (Board board : boards) {
                    theirs += peer.matchingMillis(board, bench.file(board)) / count;
                }
                figures.addAll(List.of(theirs, theirs / ours));
            }
            report.row(kind, figures);
        }
        report.printGeometricMean();
    }

    /** Starting the JVM, reading, solving and writing. The peers are compared with the run on one core. */
    void large() throws IOException, InterruptedException {
        Report report =
                new Report("3162×3162, whole process, ms", withPeers("two cores", "one thread on two", "one core"));
        for (Kind kind : bench.wanted(Kind.USUAL)) {
            Board board = bench.board(kind, 3162);
            Path file = bench.file(board);
            List<Double> figures = new ArrayList<>(bench.processTimer.medians(
                    bench.analyzing(Launcher.TWO_CORES, file, 1),
                    bench.analyzing(Launcher.TWO_CORES, file, 1, "--threads=1"),
                    bench.analyzing(Launcher.ONE_CORE, file, 1)));
            for (Peer peer : peers) {
                double theirs = peer.processMillis(board, file);
                figures.addAll(List.of(theirs, theirs / figures.get(2)));
            }
            report.row(kind, figures);
        }
        report.printGeometricMean();
    }

    void shapes() throws IOException, InterruptedException {
        Report report = new Report("Ten times the cells, warm, ms", List.of("1000×1000", "3162×3162", "ratio"));
        List<Kind> kinds = new ArrayList<>(List.of(Kind.random(5)));
        FAMILIES.forEach(family -> kinds.add(Kind.of(family)));
        Stream.of(HardShape.values()).forEach(shape -> kinds.add(Kind.of(shape)));
        for (Kind kind : bench.wanted(kinds)) {
            List<Double> ms = Timer.WARM.medians(
                    bench.solving(bench.boards(kind, 1000, 6)), bench.solving(bench.boards(kind, 3162, 2)));
            double small = ms.get(0) / 6;
            double large = ms.get(1) / 2;
            report.row(kind, List.of(small, large, large / small));
        }
    }

    private List<String> withPeers(String... ours) {
        List<String> columns = new ArrayList<>(List.of(ours));
        peers.forEach(peer -> columns.addAll(List.of(peer.name(), "times faster")));
        return columns;
    }
}
