package io.gridmate.cli.internal.job;

import io.gridmate.cli.internal.Terminal;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.Output;
import software.amazon.awssdk.services.sfn.SfnClient;

/** The options that {@code job start} and {@code job status} share: which state machine, and whether to wait. */
final class JobOptions {
    private static final String OUTPUT = "BulkStateMachineArn";

    @Option(
            names = "--stack",
            paramLabel = "NAME",
            description = "The deployed stack (default: the one of $BULK_STATE_MACHINE_ARN, or else 'gridmate').")
    private @Nullable String stack;

    @Option(names = "--state-machine", paramLabel = "ARN", description = "The state machine, in place of --stack.")
    private @Nullable String stateMachine;

    @Option(names = "--no-wait", description = "Print how the job stands and return, rather than follow it to its end.")
    private boolean noWait;

    static SfnClient stepFunctions() {
        return SfnClient.builder().httpClient(UrlConnectionHttpClient.create()).build();
    }

    String stateMachineArn() throws IOException {
        String fromEnvironment = System.getenv("BULK_STATE_MACHINE_ARN");
        if (stateMachine != null) {
            return stateMachine;
        } else if (stack == null && fromEnvironment != null && !fromEnvironment.isEmpty()) {
            return fromEnvironment;
        }
        String name = stack == null ? "gridmate" : stack;
        try (CloudFormationClient stacks = CloudFormationClient.builder()
                .httpClient(UrlConnectionHttpClient.create())
                .build()) {
            return stacks.describeStacks(request -> request.stackName(name)).stacks().stream()
                    .flatMap(found -> found.outputs().stream())
                    .filter(output -> output.outputKey().equals(OUTPUT))
                    .map(Output::outputValue)
                    .findFirst()
                    .orElseThrow(() -> new IOException("the stack " + name + " has no output " + OUTPUT));
        }
    }

    /** Reports on the job, and returns the exit status. */
    int report(SfnClient stepFunctions, String executionArn, Terminal terminal)
            throws IOException, InterruptedException {
        JobFollower follower = new JobFollower(stepFunctions, executionArn, terminal);
        return noWait ? follower.glance() : follower.follow();
    }
}
