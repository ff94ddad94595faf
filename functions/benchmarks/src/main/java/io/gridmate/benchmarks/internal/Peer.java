package io.gridmate.benchmarks.internal;

import io.gridmate.engine.Board;
import io.gridmate.engine.Hunter;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Another matcher, run as a program. A time is infinite when the program outran its limit. */
record Peer(String name, List<String> command) {
    private static final int LIMIT_SECONDS = 120;
    /** A run starts cold, so a quick one is repeated and its best time taken. */
    private static final Timer TIMER = new Timer(1, 7, 1000);

    private record Times(double matching, double process) {}

    /** The milliseconds for the matching alone, by the peer's own clock. The file holds the board. */
    double matchingMillis(Board board, Path file) throws IOException, InterruptedException {
        int size = Hunter.solve(board).matchingSize();
        return TIMER.best(() -> run(file, size).matching());
    }

    double processMillis(Board board, Path file) throws IOException, InterruptedException {
        int size = Hunter.solve(board).matchingSize();
        return TIMER.best(() -> run(file, size).process());
    }

    private Times run(Path file, int matchingSize) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(command);
        words.add(file.toString());
        long began = System.nanoTime();
        Process process =
                new ProcessBuilder(words).redirectError(Redirect.INHERIT).start();
        if (!process.waitFor(LIMIT_SECONDS, TimeUnit.SECONDS)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().waitFor();
            return new Times(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
        double millis = Timer.millisSince(began);
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        String expected = matchingSize + " ";
        if (process.exitValue() != 0 || !output.startsWith(expected)) {
            throw new IllegalStateException(name + " printed '" + output + "', but the size is " + matchingSize);
        }
        return new Times(Double.parseDouble(output.substring(expected.length())), millis);
    }
}
