package io.gridmate.cli.internal.verify;

import io.gridmate.cli.internal.ExitStatus;
import io.gridmate.cli.internal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** The {@code verify} command. */
@Command(name = "verify")
public final class VerifyCommand implements Callable<Integer> {
    private final Terminal terminal;

    public VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.complain("verify is not built yet");
        return ExitStatus.USAGE;
    }
}
