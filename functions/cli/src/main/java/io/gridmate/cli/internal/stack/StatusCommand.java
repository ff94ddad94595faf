package io.gridmate.cli.internal.stack;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import software.amazon.awssdk.services.sfn.SfnClient;

/** The {@code job status} command. */
@Command(name = "status", sortOptions = false, description = "Follows a job to its end, and prints what it came to.")
final class StatusCommand implements Callable<Integer> {
    @ParentCommand
    private JobCommand parent;

    @Parameters(paramLabel = "JOB", description = "The job's name, or its execution's ARN.")
    private String job;

    @Mixin
    private JobOptions options;

    @Override
    public Integer call() throws IOException {
        String execution = job.startsWith("arn:")
                ? job
                : options.stateMachineArn().replace(":stateMachine:", ":execution:") + ":" + job;
        try (SfnClient stepFunctions = JobOptions.stepFunctions()) {
            return options.report(new JobExecution(stepFunctions, execution), parent.terminal());
        }
    }
}
