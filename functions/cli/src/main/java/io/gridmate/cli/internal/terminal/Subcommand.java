package io.gridmate.cli.internal.terminal;

import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command whose options picocli fills in. Its call returns the exit status. */
public abstract class Subcommand implements Callable<Integer> {
    @SuppressWarnings("NullAway.Init") // Like the options, it is set before the call.
    protected Terminal terminal;

    @Spec
    protected CommandSpec spec;

    public Subcommand on(Terminal streams) {
        terminal = streams;
        return this;
    }
}
