package io.gridmate.engine.internal;

import java.util.concurrent.CancellationException;

/** Lets an interrupt end long work. Each loop that can run for long on a large board calls {@link #check}. */
public final class Cancellation {
    private Cancellation() {}

    /** Throws if this thread has been interrupted, and leaves it so. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the work on a board was interrupted");
        }
    }
}
