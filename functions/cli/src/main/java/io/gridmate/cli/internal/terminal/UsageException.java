package io.gridmate.cli.internal.terminal;

/** Ends a command over a wrong argument: the message goes to standard error and the status is {@link ExitStatus#USAGE}. */
public final class UsageException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public UsageException(String message) {
        super(message);
    }

    public static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new UsageException(otherwise);
        }
    }
}
