package io.gridmate.cli.internal.stack;

import static io.gridmate.cli.internal.stack.Finding.Grade.BROKEN;
import static io.gridmate.cli.internal.stack.Finding.Grade.WARNING;
import static io.gridmate.cli.internal.terminal.UsageException.require;

import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Failures;
import io.gridmate.cli.internal.terminal.OnCtrlC;
import io.gridmate.cli.internal.terminal.Subcommand;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.formats.EnumWords;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.upload.StackSettings;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;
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
            Inspection inspection = new Inspection(stackChoice.aws(), stack, function);
            boolean answers = askAbout(function, polling);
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
        Json about;
        try {
            about = function.invoke(Json.object("about", true), polling);
        } catch (IOException | SdkException fault) {
            blame("function", fault);
            return false;
        }
        report("function", Inspection.function(about));
        report("JIT level", Inspection.jitLevel(about));
        return true;
    }

    private void probe(StackSettings stack, LiveFunction function, Polling polling) throws IOException {
        Probe probe = new Probe(
                new Uploads(stackChoice.aws().s3(), function.settings().layout()), polling);
        OnCtrlC cleaning = new OnCtrlC(probe::cleanUp);
        try {
            attempt("upload", () -> probe.upload(Optional.ofNullable(key), function));
            attempt("job", () -> probe.job(stackChoice.aws(), stack.get("BulkStateMachineArn")));
        } finally {
            report("clean-up", probe.cleanUp());
            cleaning.close();
        }
    }

    /** A caller who may not look at a part learns nothing about it, which does not make it broken. */
    private void look(String part, IOSupplier<Finding> check) throws IOException {
        try {
            report(part, check.get());
        } catch (SdkException fault) {
            report(part, WARNING.because("not checked: " + Failures.describe(fault)));
        }
    }

    private void attempt(String part, IOSupplier<Finding> check) throws IOException {
        try {
            report(part, check.get());
        } catch (IOException | SdkException fault) {
            blame(part, fault);
        }
    }

    /** A fault met while trying one part is laid on another if AWS's message points there. */
    private void blame(String tried, Exception fault) throws IOException {
        String message = Failures.describe(fault);
        String part = tried;
        if (message.contains("PutEvents")) {
            part = "bus";
        } else if (message.contains("kms:") || message.contains("KMS")) {
            part = "key";
        } else if (message.contains("TooManyRequests") || message.contains("Rate Exceeded")) {
            part = "quota";
        }
        report(part, BROKEN.because(message));
    }

    private void report(String part, Finding finding) throws IOException {
        broken |= finding.grade() == BROKEN;
        String line =
                String.format(Locale.ROOT, "%-8s %-13s %s", EnumWords.word(finding.grade()), part, finding.text());
        terminal.println(Terminal.printable(line));
    }
}
