package io.gridmate.cli.internal.job;

import io.gridmate.cli.internal.ExitStatus;
import io.gridmate.cli.internal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** The {@code job} command. */
@Command(name = "job")
public final class JobCommand implements Callable<Integer> {
    private final Terminal terminal;

    public JobCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.complain("job is not built yet");
        return ExitStatus.USAGE;
    }
}
