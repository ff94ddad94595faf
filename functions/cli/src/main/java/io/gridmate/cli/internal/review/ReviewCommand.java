package io.gridmate.cli.internal.review;

import io.gridmate.cli.internal.ExitStatus;
import io.gridmate.cli.internal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** The {@code review} command. */
@Command(name = "review")
public final class ReviewCommand implements Callable<Integer> {
    private final Terminal terminal;

    public ReviewCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.complain("review is not built yet");
        return ExitStatus.USAGE;
    }
}
