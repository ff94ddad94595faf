package io.gridmate.pipeline.internal.analysis;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Work handed to a crew. Its fault reaches whoever asks for its value, unwrapped. */
public final class Task<T> extends FutureTask<T> {
    Task(Callable<T> work) {
        super(work);
    }

    /** Waits for work whose value and fault no longer matter. */
    public void awaitQuietly() {
        try {
            get();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException ignored) {
            // The fault that made this work pointless is the one to report.
        }
    }

    public T await() throws IOException {
        try {
            return get();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } catch (ExecutionException wrapped) {
            Throwable cause = wrapped.getCause();
            if (cause instanceof IOException fault) {
                throw fault;
            } else if (cause instanceof RuntimeException fault) {
                throw fault;
            } else if (cause instanceof Error fault) {
                throw fault;
            }
            throw new IllegalStateException(wrapped);
        }
    }
}
