package io.gridmate.benchmarks.internal;

import io.gridmate.engine.Board;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Whole runs on many contest-sized boards: 100×100, with 10% traps. */
final class BulkSuites {
    private static final int PACK_BOARDS = 50_000;
    /** A peer takes one board per process, so it gets every fiftieth. */
    private static final int PEER_SAMPLE = 1000;

    private static final Launcher SMALL_HEAP = new Launcher("-Xmx256m");

    private final long seed;
    private final List<Peer> peers;
    private final Scratch scratch;

    BulkSuites(long seed, List<Peer> peers, Scratch scratch) {
        this.seed = seed;
        this.peers = peers;
        this.scratch = scratch;
    }

    void pack() throws IOException, InterruptedException {
        Path pack = generatePack(PACK_BOARDS);
        Path result = scratch.file("result");
        double ours = SMALL_HEAP.millis(Redirect.to(result.toFile()), "analyze", "--threads", 1, pack);
        Records.verify(result, PACK_BOARDS);
        Report report = new Report("A pack of 50,000 boards", List.of("seconds", "times Gridmate's"));
        report.row("Gridmate, whole process, one thread", List.of(ours / 1000, 1.0));

        List<Board> boards = Workloads.read(pack);
        List<Board> sample = new ArrayList<>();
        for (int i = 0; i < PACK_BOARDS; i += PACK_BOARDS / PEER_SAMPLE) {
            sample.add(boards.get(i));
        }
        Workload workload = new Workloads(scratch, seed).of("sample", sample);
        for (Peer peer : peers) {
            double theirs = peer.matchingMillis(workload) * PACK_BOARDS;
            report.row(peer.name() + ", matching alone, scaled from 1,000", List.of(theirs / 1000, theirs / ours));
        }
    }

    /** One row for each round, since the gain varies a good deal from minute to minute. */
    void writtenPack() throws IOException, InterruptedException {
        Path pack = generatePack(PACK_BOARDS);
        Report report = new Report(
                "50,000 boards written with -o under -Xmx256m, seconds", List.of("1 thread", "2 threads", "ratio"));
        for (int round = 1; round <= 3; round++) {
            Path oneOut = scratch.file("one-" + round);
            Path twoOut = scratch.file("two-" + round);
            double one = SMALL_HEAP.millis(Redirect.DISCARD, "analyze", "--threads", 1, pack, "-o", oneOut);
            double two = SMALL_HEAP.millis(Redirect.DISCARD, "analyze", "--threads", 2, pack, "-o", twoOut);
            SMALL_HEAP.millis(Redirect.DISCARD, "verify", oneOut, twoOut);
            report.row("round " + round, List.of(one / 1000, two / 1000, one / two));
        }
    }

    /** The timed runs discard their output, since whatever read it would take a core from them. */
    void million() throws IOException, InterruptedException {
        Report report = new Report("One pack under -Xmx256m, seconds", List.of("1 thread", "2 threads", "ratio"));
        for (int count : List.of(100_000, 1_000_000)) {
            Path pack = generatePack(count);
            String oneThread = SMALL_HEAP.outputSha256("analyze", "--threads", 1, pack);
            if (!oneThread.equals(SMALL_HEAP.outputSha256("analyze", "--threads", 2, pack))) {
                throw new IllegalStateException("one and two threads wrote different bytes");
            }
            double one = SMALL_HEAP.millis(Redirect.DISCARD, "analyze", "--threads", 1, pack);
            double two = SMALL_HEAP.millis(Redirect.DISCARD, "analyze", "--threads", 2, pack);
            report.row(count + " boards", List.of(one / 1000, two / 1000, one / two));
        }
    }

    void files() throws IOException, InterruptedException {
        Path boards = scratch.file("boards");
        Path out = scratch.file("out");
        SMALL_HEAP.millis(
                Redirect.DISCARD, "generate", "--seed", seed, "--count", 100_000, "--per-file", 1, "-o", boards);
        double first = SMALL_HEAP.millis(Redirect.DISCARD, "analyze", boards, "-o", out);
        double second = SMALL_HEAP.millis(Redirect.DISCARD, "analyze", boards, "-o", out);
        SMALL_HEAP.millis(Redirect.DISCARD, "verify", out);
        new Report("One board per file under -Xmx256m, seconds", List.of("first run", "second run", "ratio"))
                .row("100,000 files", List.of(first / 1000, second / 1000, second / first));
    }

    private Path generatePack(int count) throws IOException, InterruptedException {
        Path pack = scratch.file("pack.jsonl");
        SMALL_HEAP.millis(
                Redirect.to(pack.toFile()), "generate", "--seed", seed, "--count", count, "--format", "jsonl");
        return pack;
    }
}
