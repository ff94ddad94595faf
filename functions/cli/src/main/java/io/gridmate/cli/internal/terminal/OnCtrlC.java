package io.gridmate.cli.internal.terminal;

/** While it is open, Ctrl-C or SIGTERM runs the action before the process ends. */
public final class OnCtrlC implements AutoCloseable {
    private final Thread hook;

    public OnCtrlC(Runnable action) {
        this.hook = new Thread(action);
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
