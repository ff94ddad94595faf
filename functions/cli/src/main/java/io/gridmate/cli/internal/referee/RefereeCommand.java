package io.gridmate.cli.internal.referee;

import io.gridmate.cli.internal.ExitStatus;
import io.gridmate.cli.internal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** The {@code referee} command. */
@Command(name = "referee")
public final class RefereeCommand implements Callable<Integer> {
    private final Terminal terminal;

    public RefereeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.complain("referee is not built yet");
        return ExitStatus.USAGE;
    }
}
