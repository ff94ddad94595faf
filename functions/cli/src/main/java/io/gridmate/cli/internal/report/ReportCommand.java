package io.gridmate.cli.internal.report;

import io.gridmate.cli.internal.ExitStatus;
import io.gridmate.cli.internal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** The {@code report} command. */
@Command(name = "report")
public final class ReportCommand implements Callable<Integer> {
    private final Terminal terminal;

    public ReportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.complain("report is not built yet");
        return ExitStatus.USAGE;
    }
}
