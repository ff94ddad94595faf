package io.gridmate.cli.internal.analyze;

import io.gridmate.cli.internal.terminal.UsageException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The flags that only {@code analyze} has. They are built by hand, since reading annotations takes a third of a small run. */
final class AnalyzeFlags {
    private static final int MOST_THREADS = 1024;

    private final OptionSpec output = OptionSpec.builder("-o", "--output")
            .paramLabel("OUT")
            .type(String.class)
            .description("A folder or s3:// prefix for results/ and summary.csv.")
            .build();
    private final OptionSpec threads = OptionSpec.builder("--threads")
            .paramLabel("N")
            .type(int.class)
            .initialValue(Runtime.getRuntime().availableProcessors())
            .description("How many threads solve boards (default: one per core).")
            .build();
    private final OptionSpec force = toggle("--force", "Redo the files whose results in OUT are current too.");
    private final OptionSpec prune =
            toggle("--prune", "Remove the results in OUT whose source is gone from the inputs.");
    private final OptionSpec dryRun =
            toggle("--dry-run", "List what would be analyzed, skipped or pruned, and write nothing.");
    private final OptionSpec summary =
            toggle("--summary", "Print the summary's CSV instead of records. With -o, print it as well.");

    void addTo(CommandSpec command) {
        for (OptionSpec flag : List.of(output, threads, force, prune, dryRun, summary)) {
            command.addOption(flag);
        }
    }

    /** Throws UsageException unless the values make sense together. */
    void check() {
        if (threads() < 1 || threads() > MOST_THREADS) {
            throw new UsageException("--threads is from 1 to " + MOST_THREADS + ", not " + threads());
        }
        if (prune() && output().isEmpty()) {
            throw new UsageException("--prune removes results from an output: give -o OUT");
        }
    }

    Optional<String> output() {
        return Optional.ofNullable(output.getValue());
    }

    int threads() {
        return threads.getValue();
    }

    boolean force() {
        return force.getValue();
    }

    boolean prune() {
        return prune.getValue();
    }

    boolean dryRun() {
        return dryRun.getValue();
    }

    boolean summary() {
        return summary.getValue();
    }

    private static OptionSpec toggle(String name, String description) {
        return OptionSpec.builder(name)
                .type(boolean.class)
                .initialValue(false)
                .description(description)
                .build();
    }
}
