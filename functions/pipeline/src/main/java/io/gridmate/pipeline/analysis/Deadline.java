package io.gridmate.pipeline.analysis;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.input.ProxyInputStream;

/** The moment at which work gives up. Reading checks it and solving is interrupted, so both unwind as from a fault. */
public final class Deadline {
    /** A deadline may be brought forward, so it is looked at now and then rather than waited for. */
    private static final long WATCH_MILLIS = 100;

    private static final Map<FutureTask<?>, Deadline> ENFORCED = new ConcurrentHashMap<>();

    static {
        Threads.daemons("deadline").newThread(Deadline::watch).start();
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

    public void check() throws WorkFault {
        if (hasPassed()) {
            throw passed();
        }
    }

    /** A view of a stream that fails once the deadline has passed. */
    InputStream guard(InputStream in) {
        return new ProxyInputStream(in) {
            @Override
            protected void beforeRead(int length) throws WorkFault {
                check();
            }
        };
    }

    static WorkFault passed() {
        return WorkFault.Kind.OUT_OF_TIME.because(
                "the invocation ran out of time; split the file, or raise the function's timeout or memory");
    }

    /** Does the work on this thread, which is interrupted if the deadline passes meanwhile. */
    <T> T enforceOn(Callable<T> work) throws IOException {
        check();
        FutureTask<T> task = new FutureTask<>(work);
        ENFORCED.put(task, this);
        task.run();
        ENFORCED.remove(task);
        if (task.isCancelled()) {
            Thread.interrupted(); // The interrupt was for the work. It must not break the cleaning up.
            throw passed();
        }
        return Threads.await(task);
    }

    private static void watch() {
        while (true) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(WATCH_MILLIS));
            ENFORCED.forEach((task, deadline) -> {
                if (deadline.hasPassed()) {
                    task.cancel(true);
                }
            });
        }
    }
}
