package io.gridmate.benchmarks.internal;

import io.gridmate.engine.Board;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Walls;
import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Option;
import io.gridmate.formats.Options;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;

/** Other steps, walls and explanations, on one thread. */
final class VariantSuites {
    private static final List<Integer> TRAP_PERCENTS = List.of(10, 35, 55);
    private static final int SIDE = 1000;
    private static final int LARGE_SIDE = 3162;

    private final Workloads workloads;
    private final Scratch scratch;
    private final SplittableRandom seeds;

    VariantSuites(Workloads workloads, Scratch scratch, long seed) {
        this.workloads = workloads;
        this.scratch = scratch;
        this.seeds = new SplittableRandom(seed);
    }

    /** The peers must know their steps already: like any other, they are given only the board. */
    void rules(List<Peer> kingPeers, List<Peer> knightPeers) throws IOException, InterruptedException {
        race(Steps.KING, kingPeers);
        race(Steps.KNIGHT, knightPeers);
        walls();
    }

    private void race(Steps steps, List<Peer> peers) throws IOException, InterruptedException {
        List<String> columns = new ArrayList<>(List.of("Gridmate"));
        peers.forEach(peer -> columns.addAll(List.of(peer.name(), "times faster")));
        Report report = new Report("1000×1000, " + steps + " steps, ms", columns);
        for (int percent : TRAP_PERCENTS) {
            List<Board> boards = List.of(
                    random(SIDE, percent).withSteps(steps),
                    random(SIDE, percent).withSteps(steps));
            Workload workload = workloads.of(percent + "% traps", boards);
            double ours =
                    WarmTimer.bestMillis(() -> boards.forEach(Hunter::solve)).get(0) / boards.size();
            List<Double> figures = new ArrayList<>(List.of(ours));
            for (Peer peer : peers) {
                double theirs = peer.matchingMillis(workload);
                figures.addAll(List.of(theirs, theirs / ours));
            }
            report.row(workload, figures);
        }
    }

    /** Walls make it another board, which may be easier or harder. An empty table of walls shows their cost alone. */
    private void walls() throws IOException {
        Report report = new Report(
                "1000×1000 with walls, ms",
                List.of("no walls", "empty table", "ratio", "walls on 10% of sides", "ratio"));
        for (int percent : TRAP_PERCENTS) {
            Board plain = random(SIDE, percent);
            Board unwalled = plain.withWalls(Walls.fromBits(SIDE, SIDE, new long[0], new long[0]));
            Board walled = plain.withWalls(Walls.fromBits(SIDE, SIDE, cells(SIDE, 10), cells(SIDE, 10)));
            workloads.of("checked", List.of(unwalled, walled));
            List<Double> ms = WarmTimer.bestMillis(
                    () -> Hunter.solve(plain), () -> Hunter.solve(unwalled), () -> Hunter.solve(walled));
            report.row(
                    percent + "% traps",
                    List.of(ms.get(0), ms.get(1), ms.get(1) / ms.get(0), ms.get(2), ms.get(2) / ms.get(0)));
        }
    }

    /** Reading, solving and writing, with and without an explanation: warm, and as a whole process. */
    void explanations() throws IOException, InterruptedException {
        Analyzer plain = new Analyzer(Options.defaults());
        Analyzer explaining = new Analyzer(Options.defaults().with(Option.EXPLAIN, "true"));
        Report report = new Report(
                "Explanations, ms", List.of("warm", "explained", "ratio", "whole process", "explained", "ratio"));
        for (int side : List.of(SIDE, LARGE_SIDE)) {
            for (int percent : List.of(0, 1, 10, 35)) {
                Path file = randomFile(side, percent);
                List<Double> warm = WarmTimer.bestMillis(
                        () -> plain.analyze(file, OutputStream.nullOutputStream()),
                        () -> explaining.analyze(file, OutputStream.nullOutputStream()));
                double whole = processMillis("", file, "--steps=side");
                double explained = processMillis("", file, "--explain");
                report.row(
                        side + "×" + side + ", " + percent + "% traps",
                        List.of(
                                warm.get(0),
                                warm.get(1),
                                warm.get(1) / warm.get(0),
                                whole,
                                explained,
                                explained / whole));
            }
        }
    }

    /** The largest boards that are promised to fit a given heap. */
    void cappedHeaps() throws IOException, InterruptedException {
        Report report = new Report("Under a capped heap, whole process", List.of("ms"));
        for (int percent : TRAP_PERCENTS) {
            double millis = processMillis("-Xmx512m", randomFile(LARGE_SIDE, percent), "--steps=king");
            report.row("3162×3162, king, " + percent + "% traps, -Xmx512m", List.of(millis));
        }
        double millis = processMillis("-Xmx2g", randomFile(10_000, 1), "--explain");
        report.row("10,000×10,000, explained, 1% traps, -Xmx2g", List.of(millis));
    }

    private double processMillis(String javaOptions, Path file, String flag) throws IOException, InterruptedException {
        Path result = scratch.file("result");
        double millis =
                new Launcher(javaOptions).millis(Redirect.to(result.toFile()), "analyze", "--threads", 1, flag, file);
        Records.verify(result, 1);
        return millis;
    }

    private Path randomFile(int side, int percent) throws IOException {
        return Files.writeString(
                scratch.file("board.txt"), random(side, percent).toString());
    }

    private Board random(int side, int percent) {
        return Board.fromBits(side, side, cells(side, 100 - percent));
    }

    private long[] cells(int side, int percent) {
        BitSet cells = new BitSet();
        for (int cell = 0; cell < side * side; cell++) {
            cells.set(cell, seeds.nextInt(100) < percent);
        }
        return cells.toLongArray();
    }
}
