package io.gridmate.pipeline.internal.upload;

import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;

/** The moment at which work gives up. Work meets it through its streams, so it unwinds like any other fault. */
public final class Deadline {
    /** Thrown by a guarded stream once the time is up. */
    public static final class Passed extends IOException {
        private static final long serialVersionUID = 1;

        public Passed() {
            super("the invocation ran out of time; split the file, or raise the function's timeout or memory");
        }
    }

    private final long nanoTime;

    private Deadline(long nanoTime) {
        this.nanoTime = nanoTime;
    }

    public static Deadline in(Duration time) {
        return new Deadline(System.nanoTime() + time.toNanos());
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

    public InputStream guard(InputStream stream) {
        return new FilterInputStream(stream) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                check();
                return in.read(into, offset, length);
            }
        };
    }

    public OutputStream guard(OutputStream stream) {
        return new FilterOutputStream(stream) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                check();
                out.write(bytes, offset, length);
            }
        };
    }
}
