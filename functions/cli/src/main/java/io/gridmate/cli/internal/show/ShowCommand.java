package io.gridmate.cli.internal.show;

import io.gridmate.cli.internal.ExitStatus;
import io.gridmate.cli.internal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** The {@code show} command. */
@Command(name = "show")
public final class ShowCommand implements Callable<Integer> {
    private final Terminal terminal;

    public ShowCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.complain("show is not built yet");
        return ExitStatus.USAGE;
    }
}
