package io.gridmate.cli.internal.analyze;

import io.gridmate.cli.internal.ExitStatus;
import io.gridmate.cli.internal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** The {@code analyze} command. */
@Command(name = "analyze")
public final class AnalyzeCommand implements Callable<Integer> {
    private final Terminal terminal;

    public AnalyzeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.complain("analyze is not built yet");
        return ExitStatus.USAGE;
    }
}
