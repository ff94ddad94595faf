package io.gridmate.cli.internal.analyze;

import io.gridmate.cli.internal.terminal.Terminal;

/** While it is open, Ctrl-C ends the progress line and tells the user that nothing finished is lost. */
final class InterruptNotice implements AutoCloseable {
    static final String CARRY_ON = "finished results are kept, and the same command carries on";

    private final Thread hook;

    InterruptNotice(Progress progress, Terminal terminal) {
        this.hook = new Thread(() -> {
            progress.close();
            terminal.complain("stopped; " + CARRY_ON);
        });
        Runtime.getRuntime().addShutdownHook(hook);
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException stopping) {
            // Ctrl-C came just now, and the hook is running.
        }
    }
}
