package io.gridmate.benchmarks.internal;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a checkout's {@code ./gridmate} as a user does. It is pinned to so many cores, as a Lambda function is: a run on
 * one thread would otherwise borrow another core for the JVM's compilers.
 */
record Launcher(Path checkout, int cores, String javaOptions) {
    static final Launcher ONE_CORE = new Launcher(Path.of(System.getProperty("gridmate.root")), 1, "");
    static final Launcher TWO_CORES = new Launcher(ONE_CORE.checkout, 2, "");

    Launcher withHeap(String size) {
        return new Launcher(checkout, cores, "-Xmx" + size);
    }

    /** The whole process's milliseconds, launcher included. */
    double millis(List<?> args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("taskset", "-c", "0-" + (cores - 1)));
        command.add(checkout.resolve("gridmate").toString());
        args.forEach(arg -> command.add(arg.toString()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectOutput(Redirect.DISCARD);
        builder.environment().put("JAVA_OPTS", javaOptions);
        long began = System.nanoTime();
        Process process = builder.start();
        String messages = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(command + " ended with status " + process.exitValue() + ": " + messages);
        }
        return Timer.millisSince(began);
    }
}
