package io.gridmate.cli.internal.stack;

import static io.gridmate.cli.internal.terminal.Figures.count;
import static io.gridmate.cli.internal.terminal.UsageException.require;

import io.gridmate.cli.internal.arguments.InputsMixin;
import io.gridmate.cli.internal.arguments.OptionFlags;
import io.gridmate.cli.internal.arguments.PathArguments;
import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Failures;
import io.gridmate.cli.internal.terminal.Subcommand;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.cli.internal.terminal.UsageException;
import io.gridmate.formats.Counts;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.OrderedPool;
import io.gridmate.pipeline.s3.WriteCondition;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.upload.KeyOutcome;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code upload} command. */
@Command(
        name = "upload",
        sortOptions = false,
        description = "Sends files, with their options, to a deployed stack for analysis.")
public final class UploadCommand extends Subcommand {
    private static final int TRANSFERS = 8;
    private static final int USUAL_TIMEOUT_SECONDS = 600;

    private final List<Uploads.Sent> sent = new ArrayList<>();
    private long failures;
    private long rejections;

    @Mixin
    private InputsMixin inputs;

    @Option(names = "--prefix", paramLabel = "FOLDER", description = "The folder of the Boards bucket to upload to.")
    private String prefix = "";

    @Option(names = "--wait", description = "Wait for the results, and print their records instead of the keys.")
    private boolean wait;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "With --wait: how long to wait for each result (default: " + USUAL_TIMEOUT_SECONDS + ").")
    private @Nullable Integer timeout;

    @Mixin
    private OptionFlags flags;

    @Mixin
    private StackMixin stack;

    @Override
    public Integer call() throws IOException {
        if (timeout != null && (!wait || timeout < 0)) {
            throw new UsageException("--timeout needs --wait, and 0 seconds or more");
        }
        Options options = flags.toOptions();
        Map<String, SourceFile> files = filesByKey(options);
        Uploads uploads = stack.uploads();
        sendAll(uploads, files, options);
        terminal.complain("uploaded " + count(sent.size(), "file") + " to "
                + uploads.layout().upload(folder()));
        if (wait) {
            printResults(uploads);
        }
        return ExitStatus.after(failures, rejections);
    }

    private String folder() {
        return prefix.isEmpty() || prefix.endsWith("/") ? prefix : prefix + "/";
    }

    /** Lists everything first, so that two files with one key stop the command before it sends anything. */
    private Map<String, SourceFile> filesByKey(Options options) throws IOException {
        Map<String, SourceFile> files = new LinkedHashMap<>();
        require(!prefix.startsWith("s3://"), "--prefix is a folder in the stack's own bucket, such as 2026/");
        PathArguments places = new PathArguments(options, terminal.in());
        for (Input input : inputs.findIn(places)) {
            for (SourceFile file : input.list()) {
                SourceFile other = files.put(folder() + file.key(), file);
                if (other != null) {
                    throw new UsageException(other.location() + " and " + file.location() + " would get the same key");
                }
            }
        }
        places.reportPassedOver(terminal);
        return files;
    }

    private void sendAll(Uploads uploads, Map<String, SourceFile> files, Options options) throws IOException {
        try (OrderedPool<Optional<Uploads.Sent>> pool = new OrderedPool<>("upload", TRANSFERS, this::note)) {
            for (Map.Entry<String, SourceFile> file : files.entrySet()) {
                Optional<String> objection = uploads.objectionTo(file.getKey());
                if (objection.isPresent()) {
                    terminal.complain(file.getKey() + " was not uploaded: " + objection.get());
                    rejections++;
                } else {
                    pool.add(0, () -> send(uploads, file.getKey(), file.getValue(), options));
                }
            }
            pool.finish();
        }
    }

    private Optional<Uploads.Sent> send(Uploads uploads, String key, SourceFile file, Options options) {
        try (SourceFile.Content content = file.open()) {
            return Optional.of(uploads.send(
                    key, content.bytes(), uploads.layout().metadata().write(options), WriteCondition.ALWAYS));
        } catch (IOException fault) {
            fail(Failures.describe(fault));
            return Optional.empty();
        }
    }

    private void note(Optional<Uploads.Sent> file) throws IOException {
        file.ifPresent(sent::add);
        if (file.isPresent() && !wait) {
            terminal.println(Terminal.printable(file.get().key()));
        }
    }

    private void printResults(Uploads uploads) throws IOException {
        Polling polling = new Polling(Duration.ofSeconds(timeout == null ? USUAL_TIMEOUT_SECONDS : timeout));
        for (Uploads.Sent file : sent) {
            Optional<KeyOutcome> state = uploads.copyResult(file, polling, terminal.out());
            Optional<Counts> counts = state.flatMap(KeyOutcome::counts);
            if (counts.isPresent()) {
                rejections += counts.get().rejected();
            } else if (state.isPresent()) {
                fail(file.key() + " failed: " + state.get().reason());
            } else {
                fail(file.key() + " has no result yet; ask 'gridmate status' later, or run 'gridmate doctor'");
                // The other files have had the same time.
                polling = new Polling(Duration.ZERO);
            }
        }
    }

    private synchronized void fail(String message) {
        terminal.complain(message);
        failures++;
    }
}
