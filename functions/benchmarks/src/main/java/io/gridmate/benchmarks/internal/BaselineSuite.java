package io.gridmate.benchmarks.internal;

import static io.gridmate.benchmarks.internal.Report.median;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Times whole runs of this checkout and of another one in turns, so that the machine's drift hits both alike. */
final class BaselineSuite {
    private static final String HEAP = "-Xmx256m";

    private interface Run {
        double millis(Launcher launcher, Path output) throws IOException, InterruptedException;
    }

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
        Path small = generate("small.txt", "--size", 10);
        compare(
                "one 10×10 board, printed",
                21,
                (launcher, out) -> launcher.millis(Redirect.to(out.toFile()), "analyze", small));
        compare("one 10×10 board", 21, written(small));
        compare("one 3162×3162 board", 5, written(generate("large.txt", "--size", 3162), "--threads", 1));
        Path pack = generate("pack.jsonl", "--count", 10_000);
        compare("a pack of 10,000, one thread", 3, written(pack, "--threads", 1));
        compare("a pack of 10,000, two threads", 3, written(pack, "--threads", 2));
        compare("5,000 files", 3, written(generate("files", "--count", 5000, "--per-file", 1)));
    }

    private Path generate(String name, Object... options) throws IOException, InterruptedException {
        Path boards = scratch.file(name);
        ours.millis(Redirect.DISCARD, words(options, "generate", "--seed", seed, "-o", boards));
        return boards;
    }

    private static Run written(Path boards, Object... options) {
        return (launcher, output) ->
                launcher.millis(Redirect.DISCARD, words(options, "analyze", "--force", boards, "-o", output));
    }

    private void compare(String name, int rounds, Run run) throws IOException, InterruptedException {
        Path ourOutput = scratch.file(name.hashCode() + "-ours");
        Path theirOutput = scratch.file(name.hashCode() + "-baseline");
        double[] ourTimes = new double[rounds];
        double[] theirTimes = new double[rounds];
        for (int round = 0; round < rounds; round++) {
            ourTimes[round] = run.millis(ours, ourOutput);
            theirTimes[round] = run.millis(baseline, theirOutput);
        }
        ours.millis(Redirect.DISCARD, "verify", ourOutput, theirOutput);
        report.row(name, List.of(median(ourTimes), median(theirTimes), median(ourTimes) / median(theirTimes)));
    }

    private static Object[] words(Object[] last, Object... first) {
        return Stream.concat(Stream.of(first), Stream.of(last)).toArray();
    }
}
