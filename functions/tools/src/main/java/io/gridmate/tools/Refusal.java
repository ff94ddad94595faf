package io.gridmate.tools;

/** Ends a dialogue or a command over bad input. The message is fit to show to the user. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refusal(String message) {
        super(message);
    }
}
