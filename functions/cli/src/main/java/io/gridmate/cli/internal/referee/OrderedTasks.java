package io.gridmate.cli.internal.referee;

import io.gridmate.pipeline.internal.analysis.Threads;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;

/** Runs tasks side by side. Each ends in a step of output, and those steps run in the order of their tasks. */
final class OrderedTasks implements AutoCloseable {
    interface Task {
        Output run() throws IOException, InterruptedException;
    }

    interface Output {
        void write() throws IOException;
    }

    private final ExecutorService workers;
    private final ExecutorService writer = Threads.pool("verdicts", 1);
    private final Queue<Future<?>> unwritten = new ArrayDeque<>();
    /** Bounds the boards in memory, yet lets the other threads go on for a while behind a slow one. */
    private final long maxUnwritten;

    /** Only the writer's thread uses it. */
    private boolean failed;

    OrderedTasks(int threads) {
        workers = Threads.pool("referee", threads);
        maxUnwritten = 2L * threads - 1;
    }

    /** Waits while too many tasks are unfinished, and throws if an earlier one has failed. */
    void add(Task task) throws IOException {
        Future<Output> output = workers.submit(task::run);
        unwritten.add(writer.submit(() -> {
            if (!failed) {
                failed = true;
                Threads.await(output).write();
                failed = false;
            }
            return null;
        }));
        waitUntilFewerThan(maxUnwritten + 1);
    }

    private void waitUntilFewerThan(long count) throws IOException {
        while (unwritten.size() >= count) {
            Threads.await(unwritten.remove());
        }
    }

    /** Writes the output of every task up to the first that failed, and stops the rest. */
    @Override
    public void close() throws IOException {
        try {
            waitUntilFewerThan(1);
        } finally {
            writer.shutdownNow();
            workers.shutdownNow();
        }
    }
}
