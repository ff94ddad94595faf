package io.gridmate.cli.internal.stack;

import static io.gridmate.cli.internal.terminal.UsageException.require;

import io.gridmate.cli.internal.arguments.OptionFlags;
import io.gridmate.cli.internal.terminal.UsageException;
import io.gridmate.pipeline.analysis.JsonOptions;
import io.gridmate.pipeline.job.JobRequest;
import io.gridmate.pipeline.json.Json;
import java.io.IOException;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import software.amazon.awssdk.services.sfn.SfnClient;

/** The {@code job start} command. */
@Command(
        name = "start",
        sortOptions = false,
        description = "Starts a job that leaves what 'analyze INPUT -o OUT' would, and follows it.")
final class StartCommand implements Callable<Integer> {
    @ParentCommand
    private JobCommand parent;

    @Parameters(paramLabel = "INPUT", description = "The s3:// prefix that holds the boards.")
    private String input;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "The s3:// prefix for results/ and summary.csv.")
    private @Nullable String output;

    @Option(names = "--reconcile", description = "In place of -o: treat each key as if it had just been uploaded.")
    private boolean reconcile;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "The job's name (default: a random one). After a failed NAME comes NAME-2.")
    private String name = UUID.randomUUID().toString();

    @Option(names = "--threads", paramLabel = "N", description = "The most threads that solve boards in one worker.")
    private @Nullable Integer threads;

    @Option(names = "--force", description = "Redo the files whose results are current too.")
    private boolean force;

    @Option(names = "--prune", description = "Remove the results whose source is gone.")
    private boolean prune;

    @Option(
            names = "--dry-run",
            description = "Count what would be analyzed or skipped, list what would be pruned, and change nothing.")
    private boolean dryRun;

    @Mixin
    private OptionFlags reading;

    @Mixin
    private JobOptions options;

    @Override
    public Integer call() throws IOException {
        Json request = request();
        String machine = options.stateMachineArn();
        try (SfnClient stepFunctions = options.stepFunctions(machine)) {
            JobExecution job = JobExecution.start(stepFunctions, machine, name, request);
            parent.terminal().complain("started job " + job.name() + "; it goes on if you stop this command");
            return options.report(job, parent.terminal());
        }
    }

    /** Checked here so that a slip costs no execution. */
    private Json request() {
        Json request = JsonOptions.write(reading.toOptions())
                .with("input", input)
                .with("output", Optional.ofNullable(output))
                .with("threads", Optional.ofNullable(threads))
                .with("reconcile", ifSet(reconcile))
                .with("force", ifSet(force))
                .with("prune", ifSet(prune))
                .with("dryRun", ifSet(dryRun));
        require(output != null || reconcile, "give -o s3://bucket/prefix/, or --reconcile");
        UsageException.ifWrong(() -> JobRequest.of(request));
        return request;
    }

    private static Optional<Boolean> ifSet(boolean flag) {
        return flag ? Optional.of(true) : Optional.empty();
    }
}
