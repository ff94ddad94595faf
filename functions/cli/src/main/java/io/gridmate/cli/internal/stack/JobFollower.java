package io.gridmate.cli.internal.stack;

import static io.gridmate.cli.internal.terminal.Figures.count;

import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.RunReport;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.formats.Counts;
import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.job.Job;
import io.gridmate.pipeline.json.Json;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import software.amazon.awssdk.services.sfn.model.DescribeExecutionResponse;
import software.amazon.awssdk.services.sfn.model.ExecutionStatus;

/** Tells how a job stands: one JSON object on standard output, and words on standard error. */
record JobFollower(JobExecution job, Terminal terminal) {
    int glance() throws IOException {
        return report(job.describe());
    }

    int follow() throws IOException {
        Set<String> told = new HashSet<>();
        IOSupplier<Optional<DescribeExecutionResponse>> endingOrProgress = () -> {
            Optional<DescribeExecutionResponse> ending = job.ending();
            if (ending.isEmpty() && terminal.isInteractive(Terminal.Stream.ERR)) {
                Optional.of(job.progress()).filter(told::add).ifPresent(terminal::complain);
            }
            return ending;
        };
        return report(Polling.ENDLESS.await(endingOrProgress).orElseThrow());
    }

    private int report(DescribeExecutionResponse execution) throws IOException {
        Optional<Json> totals = execution.status() == ExecutionStatus.SUCCEEDED
                ? Optional.of(Json.parse(execution.output()))
                : Optional.empty();
        terminal.println(Json.object("job", execution.name())
                .with("arn", job.arn())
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
            terminal.complain(job.progress());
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
            String list = totals.has("prunedList")
                    ? "; the full list is in " + totals.get("prunedList").text()
                    : "";
            terminal.complain(verb + count(totals.get("pruned").number(), "result") + list);
        }
    }

    private static String inWords(Json totals) {
        Counts boards = new Counts(
                totals.get("first").number(),
                totals.get("second").number(),
                totals.get("rejected").number());
        long unchanged = totals.get("unchanged").number();
        Totals files = new Totals(boards, totals.get("files").number() - unchanged, unchanged, 0);
        // The note on a job without files says so already, and where it looked.
        Stream<String> words = Stream.of(
                files.files() == 0 ? "" : RunReport.totals(files),
                totals.get("note").textOr(""),
                totals.has("summary") ? "summary in " + totals.get("summary").text() : "");
        return words.filter(part -> !part.isEmpty()).collect(Collectors.joining("; "));
    }
}
