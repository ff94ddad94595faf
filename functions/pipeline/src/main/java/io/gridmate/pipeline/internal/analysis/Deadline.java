package io.gridmate.pipeline.internal.analysis;

import java.io.IOException;
import java.time.Duration;

/** The moment at which work gives up. The work checks it as it reads, and so unwinds as from any other fault. */
public final class Deadline {
    /** Thrown once the time is up. */
    public static final class Passed extends IOException {
        private static final long serialVersionUID = 1;

        public Passed() {
            super("the invocation ran out of time; split the file, or raise the function's timeout or memory");
        }
    }

    private volatile long nanoTime;

    private Deadline(long nanoTime) {
        this.nanoTime = nanoTime;
    }

    public static Deadline in(Duration time) {
        return new Deadline(System.nanoTime() + time.toNanos());
    }

    /** A deadline that passes only if it is told to {@link #expire}. */
    public static Deadline never() {
        return in(Duration.ofDays(36_500));
    }

    /** Stops all the work that checks this deadline. */
    public void expire() {
        nanoTime = System.nanoTime();
    }

    /** Negative once it has passed. */
    public Duration left() {
        return Duration.ofNanos(nanoTime - System.nanoTime());
    }

    public boolean hasPassed() {
        return nanoTime - System.nanoTime() <= 0;
    }

    public void check() throws Passed {
        if (hasPassed()) {
            throw new Passed();
        }
    }
}
