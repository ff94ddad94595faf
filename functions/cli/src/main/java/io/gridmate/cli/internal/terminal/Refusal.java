package io.gridmate.cli.internal.terminal;

/** Ends a command over bad input: the message goes to standard error and the status is {@link ExitStatus#REFUSED}. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refusal(String message) {
        super(message);
    }
}
