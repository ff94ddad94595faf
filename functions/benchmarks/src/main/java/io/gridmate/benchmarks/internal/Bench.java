package io.gridmate.benchmarks.internal;

import io.gridmate.engine.Board;
import io.gridmate.engine.Hunter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a suite works with: seeded boards, a folder that is removed afterwards, and tasks that check their results. */
final class Bench implements AutoCloseable {
    final long seed;
    /** For whole processes. Quick ones get more rounds. */
    final Timer processTimer;

    private final Pattern rows;
    private final Checker checker = new Checker();
    private final Path folder = Files.createTempDirectory("gridmate-benchmarks");

    Bench(long seed, int rounds, Pattern rows) throws IOException {
        this.seed = seed;
        this.processTimer = new Timer(rounds, 5 * rounds, 2000);
        this.rows = rows;
    }

    boolean wants(String row) {
        return rows.matcher(row).find();
    }

    List<Kind> wanted(List<Kind> kinds) {
        return kinds.stream().filter(kind -> wants(kind.name())).toList();
    }

    /** They depend on the seed and not on the other rows that are run. */
    List<Board> boards(Kind kind, int side, int count) {
        SplittableRandom random = new SplittableRandom(seed);
        return Stream.generate(() -> kind.drawing().board(side, random.split()))
                .limit(count)
                .toList();
    }

    Board board(Kind kind, int side) {
        return boards(kind, side, 1).get(0);
    }

    /** A new file with the board's size and rows, but not its rules. */
    Path file(Board board) throws IOException {
        Path file = Files.createTempDirectory(folder, "board").resolve("board.txt");
        return Files.writeString(file, board.rows() + " " + board.cols() + "\n" + board);
    }

    Path generate(String name, Object... options) throws IOException, InterruptedException {
        Path boards = folder.resolve(name);
        Launcher.TWO_CORES.millis(words(List.of("generate", "--seed", seed, "-o", boards), options));
        return boards;
    }

    /** Finds the matchings and the winning starts, in this JVM and on one thread. */
    Timer.Task solving(List<Board> boards) {
        return Timer.task(() -> boards.stream().map(Hunter::solve).toList(), checker::check);
    }

    /** Runs {@code analyze -o} into an empty folder, on an input with this many boards. */
    Timer.Task analyzing(Launcher launcher, Path input, int boards, Object... options) {
        return () -> {
            delete(folder.resolve("output"));
            return analyzingAgain(launcher, input, boards, options).millis();
        };
    }

    /** Likewise into the folder that the last run left. */
    Timer.Task analyzingAgain(Launcher launcher, Path input, int boards, Object... options) {
        return () -> {
            Path output = folder.resolve("output");
            double millis = launcher.millis(words(List.of("analyze", input, "-o", output), options));
            checker.check(output, boards);
            return millis;
        };
    }

    private static List<Object> words(List<Object> first, Object... rest) {
        List<Object> words = new ArrayList<>(first);
        words.addAll(List.of(rest));
        return words;
    }

    @Override
    public void close() throws IOException {
        delete(folder);
    }

    private static void delete(Path tree) throws IOException {
        try (Stream<Path> paths = Files.exists(tree) ? Files.walk(tree) : Stream.empty()) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
