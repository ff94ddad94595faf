package io.gridmate.cli.internal.generate;

import io.gridmate.cli.internal.ExitStatus;
import io.gridmate.cli.internal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** The {@code generate} command. */
@Command(name = "generate")
public final class GenerateCommand implements Callable<Integer> {
    private final Terminal terminal;

    public GenerateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.complain("generate is not built yet");
        return ExitStatus.USAGE;
    }
}
