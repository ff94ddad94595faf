package io.gridmate.cli.internal.stack;

import io.gridmate.cli.internal.terminal.Subcommand;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.cli.internal.terminal.UsageException;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import software.amazon.awssdk.services.sfn.SfnClient;

/** The {@code job} command. */
@Command(
        name = "job",
        description = "Runs a bulk job on a deployed stack, across many Lambda workers.",
        subcommands = StartCommand.class)
public final class JobCommand extends Subcommand {
    Terminal terminal() {
        return terminal;
    }

    @Command(
            name = "status",
            sortOptions = false,
            description = "Follows a job to its end, and prints what it came to.")
    int status(
            @Parameters(paramLabel = "JOB", description = "The job's name, or its execution's ARN.") String job,
            @Mixin JobOptions options)
            throws IOException {
        String execution = job.startsWith("arn:") ? job : JobExecution.arnOf(options.stateMachineArn(), job);
        try (SfnClient stepFunctions = options.stepFunctions(execution)) {
            return options.report(new JobExecution(stepFunctions, execution), terminal);
        }
    }

    @Override
    public Integer call() {
        throw new UsageException("job needs 'start' or 'status'");
    }
}
