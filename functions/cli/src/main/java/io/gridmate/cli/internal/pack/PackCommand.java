package io.gridmate.cli.internal.pack;

import io.gridmate.cli.internal.ExitStatus;
import io.gridmate.cli.internal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** The {@code pack} command. */
@Command(name = "pack")
public final class PackCommand implements Callable<Integer> {
    private final Terminal terminal;

    public PackCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.complain("pack is not built yet");
        return ExitStatus.USAGE;
    }
}
