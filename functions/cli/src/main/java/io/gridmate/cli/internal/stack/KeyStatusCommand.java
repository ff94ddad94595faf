package io.gridmate.cli.internal.stack;

import static io.gridmate.cli.internal.terminal.UsageException.require;

import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Subcommand;
import io.gridmate.cli.internal.terminal.UsageException;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.upload.AnalyzedFile;
import io.gridmate.pipeline.upload.FailureNotes;
import io.gridmate.pipeline.upload.KeyOutcome;
import io.gridmate.pipeline.upload.ResultLookup;
import io.gridmate.pipeline.upload.UploadLayout;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code status} command. */
@Command(name = "status", description = "Says whether each upload's result is current, pending, failed or missing.")
public final class KeyStatusCommand extends Subcommand {
    private boolean allCurrent = true;

    @Parameters(paramLabel = "KEY", description = "A key in the stack's Boards bucket, or its s3:// address.")
    private List<String> arguments = List.of();

    @Option(names = "--failed", description = "In place of keys: list every failed upload, with its reason.")
    private boolean failed;

    @Mixin
    private StackMixin stack;

    @Override
    public Integer call() throws IOException {
        require(failed == arguments.isEmpty(), "status takes either keys or --failed");
        Uploads uploads = stack.uploads();
        UploadLayout layout = uploads.layout();
        List<String> keys =
                arguments.stream().map(argument -> keyIn(layout, argument)).toList();
        for (String key : keys) {
            print(key, new ResultLookup(uploads.s3(), layout).find(key));
        }
        if (failed) {
            new FailureNotes(uploads.s3(), layout).forEach((source, reason) -> {
                String key = source.bucket().equals(layout.boardsBucket()) ? source.key() : source.toString();
                print(key, new KeyOutcome(KeyOutcome.Status.FAILED, reason));
            });
        }
        return allCurrent ? ExitStatus.OK : ExitStatus.REFUSED;
    }

    private String keyIn(UploadLayout layout, String argument) {
        String bucket = "s3://" + layout.boardsBucket() + "/";
        String key = argument.startsWith(bucket) ? argument.substring(bucket.length()) : argument;
        if (key.isEmpty() || key.startsWith("s3://")) {
            throw new UsageException("'" + argument + "' is not a key in " + bucket);
        }
        return key;
    }

    private void print(String key, KeyOutcome state) throws IOException {
        allCurrent &= state.result().isPresent();
        Json line = Json.object("key", key)
                .with("status", state.status().standing())
                .with("result", state.result().map(file -> file.address().toString()))
                .with("counts", state.counts().map(AnalyzedFile::toJson));
        terminal.println((state.result().isPresent() ? line : line.with("reason", state.reason())).toString());
    }
}
