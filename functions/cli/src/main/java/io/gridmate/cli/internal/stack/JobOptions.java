package io.gridmate.cli.internal.stack;

import io.gridmate.cli.internal.terminal.Terminal;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import software.amazon.awssdk.services.sfn.SfnClient;

/** The options that {@code job start} and {@code job status} share: which state machine, and whether to wait. */
final class JobOptions {
    @Mixin
    private StackMixin stack;

    @Option(names = "--state-machine", paramLabel = "ARN", description = "The state machine, in place of --stack.")
    private @Nullable String stateMachine;

    @Option(names = "--no-wait", description = "Print how the job stands and return, rather than follow it to its end.")
    private boolean noWait;

    SfnClient stepFunctions(String arn) {
        return stack.aws().forArn(arn).client(SfnClient.builder());
    }

    String stateMachineArn() throws IOException {
        String output = "BulkStateMachineArn";
        return stateMachine != null ? stateMachine : stack.find(output).get(output);
    }

    /** Reports on the job, and returns the exit status. */
    int report(JobExecution job, Terminal terminal) throws IOException {
        JobFollower follower = new JobFollower(job, terminal);
        return noWait ? follower.glance() : follower.follow();
    }
}
