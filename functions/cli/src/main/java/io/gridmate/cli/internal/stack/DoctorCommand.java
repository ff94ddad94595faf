package io.gridmate.cli.internal.stack;

import static io.gridmate.cli.internal.terminal.UsageException.require;

import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Failures;
import io.gridmate.cli.internal.terminal.OnCtrlC;
import io.gridmate.cli.internal.terminal.Subcommand;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.upload.StackSettings;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.lambda.LambdaClient;

/** The {@code doctor} command. */
@Command(
        name = "doctor",
        sortOptions = false,
        description = "Checks a deployed stack from end to end with one probe board, and names what is broken.")
public final class DoctorCommand extends Subcommand {
    private interface Check {
        Finding run() throws IOException;
    }

    private boolean broken;

    @Option(
            names = "--key",
            paramLabel = "KEY",
            description = "An unused key for the probe board, if IncludeKeys would pass over the usual one.")
    private @Nullable String key;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long to wait for each step (default: ${DEFAULT-VALUE}).")
    private int timeout = 180;

    @Mixin
    private StackMixin stackChoice;

    @Override
    public Integer call() throws IOException {
        require(timeout >= 1 && !"".equals(key), "--timeout is at least 1, and --key is not empty");
        StackSettings stack = stackChoice.find("AnalyzeFunction", "DeadLetterQueueUrl", "BulkStateMachineArn");
        Instant began = Instant.now().minusSeconds(60); // Clocks differ.
        Polling polling = new Polling(Duration.ofSeconds(timeout));
        try (LambdaClient lambda = stackChoice.aws().client(LambdaClient.builder())) {
            LiveFunction function = LiveFunction.named(stack.get("AnalyzeFunction"), lambda);
            boolean answers = askAbout(function, polling);
            Inspection inspection = new Inspection(stackChoice.aws(), stack, function);
            look("bus", inspection::bus);
            look("key", inspection::key);
            look("quota", inspection::quota);
            look("queue", inspection::queue);
            look("dead letters", inspection::deadLetters);
            if (answers) {
                probe(stack, function, polling);
                look("log", () -> inspection.log(began, polling));
            }
        }
        return broken ? ExitStatus.REFUSED : ExitStatus.OK;
    }

    /** This also wakes a function whose snapshot has expired, so that the probe's message is not held up. */
    private boolean askAbout(LiveFunction function, Polling polling) throws IOException {
        List<Finding> findings;
        try {
            findings = Inspection.ofFunction(function.invoke(Json.object().with("about", true), polling));
        } catch (IOException | SdkException fault) {
            report(Finding.blaming("function", Failures.describe(fault)));
            return false;
        }
        for (Finding finding : findings) {
            report(finding);
        }
        return true;
    }

    private void probe(StackSettings stack, LiveFunction function, Polling polling) throws IOException {
        Probe probe = new Probe(
                new Uploads(
                        new S3Objects(stackChoice.aws().s3()),
                        function.settings().layout()),
                polling);
        OnCtrlC cleaning = new OnCtrlC(probe::cleanUp);
        try {
            attempt("upload", () -> probe.upload(Optional.ofNullable(key), function));
            attempt("job", () -> probe.job(stackChoice.aws(), stack.get("BulkStateMachineArn")));
        } finally {
            report(probe.cleanUp());
            cleaning.close();
        }
    }

    /** A caller who may not look at a part learns nothing about it, which does not make it broken. */
    private void look(String part, Check check) throws IOException {
        try {
            report(check.run());
        } catch (SdkException fault) {
            report(Finding.warning(part, "not checked: " + Failures.describe(fault)));
        }
    }

    private void attempt(String part, Check check) throws IOException {
        try {
            report(check.run());
        } catch (IOException | SdkException fault) {
            report(Finding.blaming(part, Failures.describe(fault)));
        }
    }

    private void report(Finding finding) throws IOException {
        broken |= finding.grade() == Finding.Grade.BROKEN;
        terminal.println(Terminal.printable(finding.toString()));
    }
}
