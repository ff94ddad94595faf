package io.gridmate.cli.internal.stack;

import static io.gridmate.cli.internal.terminal.Figures.count;

import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.job.Job;
import io.gridmate.pipeline.json.Json;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import software.amazon.awssdk.services.sfn.SfnClient;
import software.amazon.awssdk.services.sfn.model.DescribeExecutionResponse;
import software.amazon.awssdk.services.sfn.model.ExecutionDoesNotExistException;
import software.amazon.awssdk.services.sfn.model.ExecutionStatus;
import software.amazon.awssdk.services.sfn.model.MapRunItemCounts;
import software.amazon.awssdk.services.sfn.model.MapRunListItem;
import software.amazon.awssdk.services.sfn.model.SfnException;

/** Tells how a job stands: one JSON object on standard output, and words on standard error. */
record JobFollower(SfnClient stepFunctions, String executionArn, Terminal terminal) {
    private static final long FIRST_PAUSE_MILLIS = 250;
    private static final long LONGEST_PAUSE_MILLIS = 5_000;

    /** Step Functions may deny a new execution, or its output, for a moment. With the pauses, this waits about 11 s. */
    private static final int DESCRIBE_TRIES = 10;

    int glance() throws IOException {
        return report(describe());
    }

    int follow() throws IOException, InterruptedException {
        String told = "";
        long pause = FIRST_PAUSE_MILLIS;
        DescribeExecutionResponse execution = describe();
        while (execution.status() == ExecutionStatus.RUNNING) {
            String progress = terminal.isInteractive(Terminal.Stream.ERR) ? progress() : told;
            if (!progress.equals(told)) {
                terminal.complain(progress);
                told = progress;
            }
            Thread.sleep(pause);
            pause = Math.min(LONGEST_PAUSE_MILLIS, pause * 3 / 2);
            execution = describe();
        }
        return report(execution);
    }

    private DescribeExecutionResponse describe() throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                DescribeExecutionResponse execution =
                        stepFunctions.describeExecution(call -> call.executionArn(executionArn));
                if (execution.status() != ExecutionStatus.SUCCEEDED || execution.output() != null) {
                    return execution;
                } else if (tries == DESCRIBE_TRIES) {
                    throw new IOException("the job " + execution.name()
                            + " succeeded, but its totals are not there yet; try 'job status'");
                }
            } catch (ExecutionDoesNotExistException notYet) {
                if (tries == DESCRIBE_TRIES) {
                    throw notYet;
                }
            }
            Threads.sleep(FIRST_PAUSE_MILLIS * tries);
        }
    }

    private String progress() {
        try {
            List<MapRunListItem> runs = stepFunctions
                    .listMapRuns(call -> call.executionArn(executionArn))
                    .mapRuns();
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

    private int report(DescribeExecutionResponse execution) throws IOException {
        Optional<Json> totals = execution.status() == ExecutionStatus.SUCCEEDED
                ? Optional.of(Json.parse(execution.output()))
                : Optional.empty();
        terminal.println(Json.object()
                .with("job", execution.name())
                .with("arn", executionArn)
                .with("status", execution.statusAsString())
                .with("totals", totals)
                .with("error", Optional.ofNullable(execution.error()))
                .with("cause", Optional.ofNullable(execution.cause()))
                .toString());
        if (totals.isPresent()) {
            reportPassedOver(totals.get());
            reportPruned(totals.get());
            terminal.complain(inWords(totals.get()));
            return totals.get().get("rejected").number() > 0 ? ExitStatus.REFUSED : ExitStatus.OK;
        } else if (execution.status() == ExecutionStatus.RUNNING) {
            terminal.complain(progress());
            return ExitStatus.OK;
        }
        Objects.requireNonNullElse(execution.cause(), "the job ended as " + execution.statusAsString())
                .lines()
                .forEach(terminal::complain);
        return Job.BAD_REQUEST.equals(execution.error()) ? ExitStatus.USAGE : ExitStatus.FAULT;
    }

    private void reportPassedOver(Json totals) {
        if (totals.has("passedOver")) {
            terminal.complain("passed over " + count(totals.get("passedOver").number(), "file") + ", named in "
                    + totals.get("passedOverList").text());
        }
    }

    private void reportPruned(Json totals) {
        if (totals.get("keptInDoubt").numberOr(0) > 0) {
            terminal.complain("kept " + count(totals.get("keptInDoubt").number(), "result")
                    + " whose source is not known or cannot be looked at");
        }
        if (totals.has("pruned")) {
            String verb = totals.get("dryRun").flag() ? "would prune " : "pruned ";
            for (Json result :
                    totals.has("firstPruned") ? totals.get("firstPruned").items() : List.<Json>of()) {
                terminal.complain(verb + result.text());
            }
            terminal.complain(verb
                    + count(totals.get("pruned").number(), "result")
                    + totals.get("prunedList")
                            .optionalText()
                            .map(list -> "; the full list is in " + list)
                            .orElse(""));
        }
    }

    private static String inWords(Json totals) {
        return count(totals.get("boards").number(), "board") + " in "
                + count(totals.get("files").number(), "file") + " ("
                + count(totals.get("unchanged").number()) + " unchanged): "
                + count(totals.get("first").number()) + " first, "
                + count(totals.get("second").number()) + " second, "
                + count(totals.get("rejected").number()) + " rejected"
                + totals.get("note").optionalText().map(note -> "; " + note).orElse("")
                + totals.get("summary")
                        .optionalText()
                        .map(place -> "; summary in " + place)
                        .orElse("");
    }
}
