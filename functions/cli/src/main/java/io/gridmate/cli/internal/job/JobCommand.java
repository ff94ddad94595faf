package io.gridmate.cli.internal.job;

import io.gridmate.cli.internal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The {@code job} command. */
@Command(
        name = "job",
        description = "Runs a bulk job on a deployed stack, across many Lambda workers.",
        subcommands = {StartCommand.class, StatusCommand.class})
public final class JobCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Spec
    private CommandSpec command;

    public JobCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    Terminal terminal() {
        return terminal;
    }

    @Override
    public Integer call() {
        throw new ParameterException(command.commandLine(), "job needs 'start' or 'status'");
    }
}
