package io.gridmate.pipeline.analysis;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * Runs tasks side by side, and takes in their results in order on the one thread that adds them. A task holds its weight
 * of a heap budget from before it starts until its result is taken in, so memory is bounded whatever the mix of tasks.
 * Several pools may share their threads and their budget.
 */
public final class OrderedPool<T> implements AutoCloseable {
    private record Underway<T>(FutureTask<T> task, long weight) {}

    private final Executor threads;
    private final HeapBudget heap;
    private final int mostUnderway;
    private final IOConsumer<T> sink;
    private final Consumer<Future<?>> stop;
    private final Queue<Underway<T>> underway = new ArrayDeque<>();

    /** With more tasks under way than there are threads, the others can go on for a while behind a slow one. */
    public OrderedPool(Executor threads, HeapBudget heap, int mostUnderway, IOConsumer<T> sink) {
        this(threads, heap, mostUnderway, sink, task -> task.cancel(true));
    }

    /** For work that mostly waits for a store. It takes no heap to speak of, and once begun it is never interrupted. */
    public OrderedPool(String name, int threads, IOConsumer<T> sink) {
        this(
                Threads.pool(name, threads),
                new HeapBudget(Long.MAX_VALUE),
                2 * threads,
                sink,
                task -> task.cancel(false));
    }

    /** The last argument cancels a task that is dropped. */
    public OrderedPool(
            Executor threads, HeapBudget heap, int mostUnderway, IOConsumer<T> sink, Consumer<Future<?>> stop) {
        this.stop = stop;
        this.threads = threads;
        this.heap = heap;
        this.mostUnderway = mostUnderway;
        this.sink = sink;
    }

    /** Starts a task that takes so many bytes, once they are free. Throws the fault of any task whose turn comes. */
    public void add(long weight, Callable<T> work) throws IOException {
        add(weight, work, threads);
    }

    void add(long weight, Callable<T> work, Executor where) throws IOException {
        reserve(weight);
        FutureTask<T> task = new FutureTask<>(work);
        underway.add(new Underway<>(task, weight));
        where.execute(() -> {
            synchronized (task) { // Lets close() wait for it, which a cancelled future does not.
                task.run();
            }
        });
        // Preparing the next task takes heap too.
        takeInUntil(heap.isMostlyTakenBy(weight) ? 0 : mostUnderway);
    }

    /** Waits for every task, and takes in its result. */
    public void finish() throws IOException {
        takeInUntil(0);
    }

    /** A view of a pipe that takes in every result before it waits for more input. */
    public InputStream finishingWhenIdle(InputStream pipe, IORunnable pause) {
        return new ProxyInputStream(pipe) {
            @Override
            protected void beforeRead(int length) throws IOException {
                while (!underway.isEmpty() && pipe.available() == 0) {
                    takeInOldest();
                }
                if (pipe.available() == 0) {
                    pause.run();
                }
            }
        };
    }

    /** Waits only when it holds nothing, so that pools with one budget cannot wait for one another in a circle. */
    private void reserve(long weight) throws IOException {
        while (!heap.tryTake(weight)) {
            if (underway.isEmpty()) {
                heap.take(weight);
                return;
            }
            takeInOldest();
        }
    }

    /** Takes in the tasks that are done, and waits for more until at most so many are under way. */
    private void takeInUntil(int most) throws IOException {
        while (underway.size() > most
                || (!underway.isEmpty() && underway.element().task().isDone())) {
            takeInOldest();
        }
    }

    private void takeInOldest() throws IOException {
        try {
            sink.accept(Threads.await(underway.element().task()));
        } catch (IOException | RuntimeException | Error fault) {
            close(); // No later result may be taken in after a gap.
            throw fault;
        }
        heap.giveBack(underway.remove().weight());
    }

    /** Stops whatever is under way, drops its results, and returns once none of it is running. */
    @Override
    public void close() {
        underway.forEach(dropped -> stop.accept(dropped.task()));
        for (Underway<T> dropped = underway.poll(); dropped != null; dropped = underway.poll()) {
            FutureTask<T> task = dropped.task();
            synchronized (task) {
                heap.giveBack(dropped.weight());
            }
        }
    }
}
