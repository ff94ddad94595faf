package io.gridmate.cli.internal.stack;

import io.gridmate.cli.internal.terminal.Terminal;
import io.gridmate.cli.internal.terminal.UsageException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** The {@code job} command. */
@Command(
        name = "job",
        description = "Runs a bulk job on a deployed stack, across many Lambda workers.",
        subcommands = {StartCommand.class, StatusCommand.class})
public final class JobCommand implements Callable<Integer> {
    private final Terminal terminal;

    public JobCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    Terminal terminal() {
        return terminal;
    }

    @Override
    public Integer call() {
        throw new UsageException("job needs 'start' or 'status'");
    }
}
