package io.gridmate.cli.internal.terminal;

import java.util.function.Supplier;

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

    /** Makes a value from the user's arguments. If they are refused as illegal, that is wrong usage. */
    public static <T> T ifWrong(Supplier<T> value) {
        try {
            return value.get();
        } catch (IllegalArgumentException wrong) {
            throw new UsageException(String.valueOf(wrong.getMessage()));
        }
    }
}
