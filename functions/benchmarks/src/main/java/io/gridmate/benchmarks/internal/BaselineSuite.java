package io.gridmate.benchmarks.internal;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Times whole runs of this checkout and of another one in turns, so that the machine's drift hits both alike. */
final class BaselineSuite {
    private static final String HEAP = "-Xmx256m";

    private final Launcher ours = new Launcher(HEAP);
    private final Launcher baseline;
    private final Scratch scratch;
    private final long seed;
    private final Report report =
            new Report("Whole runs beside the baseline, median ms", List.of("this", "baseline", "ratio"));

    BaselineSuite(Path baselineCheckout, Scratch scratch, long seed) {
        this.baseline = new Launcher(baselineCheckout, HEAP);
        this.scratch = scratch;
        this.seed = seed;
    }

    void run() throws IOException, InterruptedException {
        compare("one 10×10 board", 21, generate("small.txt", "--size", 10));
        compare("one 3162×3162 board", 5, generate("large.txt", "--size", 3162), "--threads", 1);
        Path pack = generate("pack.jsonl", "--count", 10_000);
        compare("a pack of 10,000, one thread", 3, pack, "--threads", 1);
        compare("a pack of 10,000, two threads", 3, pack, "--threads", 2);
        compare("5,000 files", 3, generate("files", "--count", 5000, "--per-file", 1));
    }

    private Path generate(String name, Object... options) throws IOException, InterruptedException {
        Path boards = scratch.file(name);
        ours.millis(Redirect.DISCARD, words(options, "generate", "--seed", seed, "-o", boards));
        return boards;
    }

    private void compare(String name, int rounds, Path boards, Object... options)
            throws IOException, InterruptedException {
        Path ourOutput = scratch.file(boards.getFileName() + "-ours");
        Path theirOutput = scratch.file(boards.getFileName() + "-baseline");
        double[] ourTimes = new double[rounds];
        double[] theirTimes = new double[rounds];
        for (int round = 0; round < rounds; round++) {
            ourTimes[round] =
                    ours.millis(Redirect.DISCARD, words(options, "analyze", "--force", boards, "-o", ourOutput));
            theirTimes[round] =
                    baseline.millis(Redirect.DISCARD, words(options, "analyze", "--force", boards, "-o", theirOutput));
        }
        ours.millis(Redirect.DISCARD, "verify", ourOutput, theirOutput);
        report.row(name, List.of(median(ourTimes), median(theirTimes), median(ourTimes) / median(theirTimes)));
    }

    private static Object[] words(Object[] last, Object... first) {
        return Stream.concat(Stream.of(first), Stream.of(last)).toArray();
    }

    private static double median(double[] times) {
        return Arrays.stream(times).sorted().toArray()[times.length / 2];
    }
}
