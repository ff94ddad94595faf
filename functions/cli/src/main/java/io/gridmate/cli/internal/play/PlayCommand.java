package io.gridmate.cli.internal.play;

import io.gridmate.cli.internal.ExitStatus;
import io.gridmate.cli.internal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** The {@code play} command. */
@Command(name = "play")
public final class PlayCommand implements Callable<Integer> {
    private final Terminal terminal;

    public PlayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.complain("play is not built yet");
        return ExitStatus.USAGE;
    }
}
