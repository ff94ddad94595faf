package io.gridmate.cli.internal;

import io.gridmate.cli.internal.terminal.ExitStatus;
import io.gridmate.cli.internal.terminal.Terminal;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** The {@code completion} command. */
@Command(
        name = "completion",
        description = {
            "Prints a script that completes commands and flags in Bash and Zsh.",
            "Use it as: source <(gridmate completion)"
        })
record CompletionCommand(Terminal terminal) implements Callable<Integer> {
    @Override
    public Integer call() throws IOException {
        terminal.println(AutoComplete.bash("gridmate", Main.commandLine(terminal)));
        return ExitStatus.OK;
    }
}
