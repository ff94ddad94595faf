package io.gridmate.cli.internal.stack;

import static io.gridmate.cli.internal.terminal.Figures.count;

import io.gridmate.cli.internal.terminal.UsageException;
import io.gridmate.pipeline.json.Json;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.services.sfn.SfnClient;
import software.amazon.awssdk.services.sfn.model.DescribeExecutionResponse;
import software.amazon.awssdk.services.sfn.model.ExecutionAlreadyExistsException;
import software.amazon.awssdk.services.sfn.model.ExecutionDoesNotExistException;
import software.amazon.awssdk.services.sfn.model.ExecutionStatus;
import software.amazon.awssdk.services.sfn.model.MapRunItemCounts;
import software.amazon.awssdk.services.sfn.model.MapRunListItem;
import software.amazon.awssdk.services.sfn.model.SfnException;

/** One job, as Step Functions tells of it. */
record JobExecution(SfnClient stepFunctions, String arn) {
    /** Step Functions may deny a new execution, or its output, for a moment. */
    private static final Polling LAG = new Polling(Duration.ofSeconds(11));

    /**
     * The name makes the call safe for the SDK to retry. Step Functions takes none twice, so a job that has failed is
     * started again under its name and a number.
     */
    static JobExecution start(SfnClient stepFunctions, String machine, String name, Json request) throws IOException {
        for (int run = 1; ; run++) {
            String numbered = run == 1 ? name : name + "-" + run;
            JobExecution job = new JobExecution(stepFunctions, arnOf(machine, numbered));
            try {
                stepFunctions.startExecution(
                        call -> call.stateMachineArn(machine).name(numbered).input(request.toString()));
                return job;
            } catch (ExecutionAlreadyExistsException taken) {
                ExecutionStatus status = job.describe().status();
                if (status == ExecutionStatus.RUNNING || status == ExecutionStatus.SUCCEEDED) {
                    throw new UsageException("the job " + numbered + " exists (" + status
                            + "); see 'gridmate job status " + numbered + "', or give another --name");
                }
            }
        }
    }

    static String arnOf(String machine, String name) {
        return machine.replace(":stateMachine:", ":execution:") + ":" + name;
    }

    String name() {
        return arn.substring(arn.lastIndexOf(':') + 1);
    }

    DescribeExecutionResponse describe() throws IOException {
        return LAG.await(this::describeIfWhole)
                .orElseThrow(() -> new IOException("there is no job " + arn + ", or its totals are not there yet"));
    }

    /** Empty while it is running. */
    Optional<DescribeExecutionResponse> ending() throws IOException {
        return Optional.of(describe()).filter(now -> now.status() != ExecutionStatus.RUNNING);
    }

    private Optional<DescribeExecutionResponse> describeIfWhole() {
        try {
            return Optional.of(stepFunctions.describeExecution(call -> call.executionArn(arn)))
                    .filter(now -> now.status() != ExecutionStatus.SUCCEEDED || now.output() != null);
        } catch (ExecutionDoesNotExistException notYet) {
            return Optional.empty();
        }
    }

    String progress() {
        try {
            List<MapRunListItem> runs =
                    stepFunctions.listMapRuns(call -> call.executionArn(arn)).mapRuns();
            if (runs.isEmpty()) {
                return "listing the input";
            }
            MapRunItemCounts shards = stepFunctions
                    .describeMapRun(call -> call.mapRunArn(runs.get(0).mapRunArn()))
                    .itemCounts();
            return shards.total() > 0 && shards.succeeded().equals(shards.total())
                    ? "writing the summary"
                    : count(shards.succeeded()) + " of " + count(shards.total(), "shard") + " done";
        } catch (SfnException unknown) {
            return "running"; // Following a job should not need the right to look inside it.
        }
    }
}
