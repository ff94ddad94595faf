package io.gridmate.pipeline.analysis;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Starts the JDK's thread pools, and waits for their work. */
public final class Threads {
    private Threads() {}

    /** Threads start as work arrives and end when idle, so a pool needs no closing. They never keep the JVM alive. */
    public static ThreadPoolExecutor pool(String name, int size) {
        ThreadPoolExecutor pool =
                new ThreadPoolExecutor(size, size, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), daemons(name));
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    public static ThreadFactory daemons(String name) {
        return work -> {
            Thread thread = new Thread(work, "gridmate-" + name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** The work's value, or else its fault, unwrapped. */
    public static <T> T await(Future<T> work) throws IOException {
        return await(work, Deadline.never());
    }

    /** Likewise, but at the deadline it interrupts the work and throws. */
    public static <T> T await(Future<T> work, Deadline deadline) throws IOException {
        try {
            return work.get(deadline.left().toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException late) {
            work.cancel(true);
            throw Deadline.passed();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } catch (ExecutionException wrapped) {
            try {
                throw Objects.requireNonNull(wrapped.getCause());
            } catch (CancellationException | InterruptedException stopped) {
                throw new InterruptedIOException("interrupted");
            } catch (IOException | RuntimeException | Error fault) {
                throw fault;
            } catch (Throwable other) {
                throw new IllegalStateException(other);
            }
        }
    }

    public static void sleep(long millis) throws InterruptedIOException {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }
}
