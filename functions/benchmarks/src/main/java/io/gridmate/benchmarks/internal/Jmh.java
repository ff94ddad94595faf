package io.gridmate.benchmarks.internal;

import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one of the {@link Stages} in a JVM of its own. */
final class Jmh {
    private static final TimeValue ITERATION = TimeValue.milliseconds(400);

    private Jmh() {}

    /** The mean milliseconds per board, once warm. */
    static double millis(String stage, Workload workload) {
        Options options = new OptionsBuilder()
                .include(Pattern.quote(Stages.class.getName() + "." + stage) + "$")
                .param("folder", workload.folder().toString())
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MILLISECONDS)
                .forks(1)
                .jvmArgs("-XX:+UseSerialGC")
                .warmupIterations(5)
                .warmupTime(ITERATION)
                .measurementIterations(3)
                .measurementTime(ITERATION)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        try {
            return new Runner(options).runSingle().getPrimaryResult().getScore()
                    / workload.samples().size();
        } catch (RunnerException fault) {
            throw new IllegalStateException(stage + " failed on " + workload.name(), fault);
        }
    }
}
