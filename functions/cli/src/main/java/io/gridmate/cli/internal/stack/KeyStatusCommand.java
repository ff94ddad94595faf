package io.gridmate.cli.internal.stack;

import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.cli.internal.terminal.UsageException;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Clients;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.upload.AnalyzedFile;
import io.gridmate.pipeline.upload.ResultLookup;
import io.gridmate.pipeline.upload.ResultState;
import io.gridmate.pipeline.upload.UploadLayout;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import software.amazon.awssdk.services.s3.S3Client;

/** The {@code status} command. */
@Command(name = "status", description = "Says whether each upload's result is current, pending or missing.")
public final class KeyStatusCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            arity = "1..*",
            paramLabel = "KEY",
            description = "A key in the stack's Boards bucket, or its s3:// address.")
    private List<String> arguments;

    @Mixin
    private StackMixin stack;

    public KeyStatusCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        UploadLayout layout = stack.findLayout();
        List<String> keys =
                arguments.stream().map(argument -> keyIn(layout, argument)).toList();
        boolean allCurrent = true;
        try (S3Client s3 = S3Clients.create()) {
            ResultLookup results = new ResultLookup(new S3Objects(s3), layout);
            for (String key : keys) {
                ResultState state = results.find(key);
                terminal.println(describe(key, state).toString());
                allCurrent &= state.kind() == ResultState.Kind.CURRENT;
            }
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

    private static Json describe(String key, ResultState state) {
        Json line = Json.object().with("key", key).with("status", state.kind().word());
        if (state.counts().isEmpty()) {
            return line.with("reason", state.reason());
        }
        return line.with("result", state.result().toString())
                .with(
                        "counts",
                        AnalyzedFile.withCounts(Json.object(), state.counts().get()));
    }
}
