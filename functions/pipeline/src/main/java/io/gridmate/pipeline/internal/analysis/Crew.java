package io.gridmate.pipeline.internal.analysis;

import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Limits;
import io.gridmate.formats.Reading;
import io.gridmate.formats.Result;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/**
 * The threads of one run, and the heap that their boards share.
 *
 * <p>There are two kinds of work. A <em>chore</em> only computes and never waits, so any thread may do one, and a thread
 * that waits for a chore does chores meanwhile. An <em>errand</em> reads or writes files and may wait, so only a
 * worker with nothing else in hand starts one. Chores come first: open files finish before new ones open.
 */
public final class Crew implements AutoCloseable {
    private final int threads;
    private final int workers;
    private final Limits limits;
    private final HeapShare heap;

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition workArrived = lock.newCondition();
    private final Condition choresChanged = lock.newCondition();
    private final Queue<Runnable> chores = new ArrayDeque<>();
    private final Queue<Runnable> errands = new ArrayDeque<>();
    private final List<Thread> started = new ArrayList<>();
    private int computing;
    private boolean closed;

    /**
     * Workers start only as work arrives. With none, everything happens on the caller's thread.
     *
     * @param threads the most chores that run at once
     * @param workers the most threads to start: more than {@code threads} when errands mostly wait for the network
     */
    public Crew(int threads, int workers, Limits limits) {
        this.threads = threads;
        this.workers = workers;
        this.limits = limits;
        this.heap = HeapShare.forBoards(limits);
    }

    public static Crew alone(Limits limits) {
        return new Crew(1, 0, limits);
    }

    public int threads() {
        return threads;
    }

    public int workers() {
        return workers;
    }

    public Limits limits() {
        return limits;
    }

    HeapShare heap() {
        return heap;
    }

    public <T> Task<T> startErrand(Callable<T> errand) {
        Task<T> task = new Task<>(errand);
        if (workers == 0) {
            task.run();
        } else {
            offer(errands, task);
        }
        return task;
    }

    <T> Task<T> startChore(Callable<T> chore) {
        Task<T> task = new Task<>(chore);
        offer(chores, task);
        return task;
    }

    /** Does chores until this one is done. */
    void helpWith(Task<?> chore) {
        lock.lock();
        try {
            while (!chore.isDone()) {
                if (!doChore()) {
                    choresChanged.awaitUninterruptibly();
                }
            }
        } finally {
            lock.unlock();
        }
    }

    /** Solves one board with whichever threads are idle. */
    Result solveTogether(Analyzer analyzer, Reading reading) {
        Queue<Runnable> offered = new ConcurrentLinkedQueue<>();
        Executor helpers = helper -> {
            offered.add(helper);
            offer(chores, helper);
        };
        try {
            return analyzer.solve(reading, helpers, threads);
        } finally {
            withdraw(offered); // A helper left in the queue would keep the solver's arrays alive.
        }
    }

    private void withdraw(Queue<Runnable> offered) {
        lock.lock();
        try {
            chores.removeAll(offered);
        } finally {
            lock.unlock();
        }
    }

    private void offer(Queue<Runnable> queue, Runnable work) {
        lock.lock();
        try {
            queue.add(work);
            choresChanged.signal();
            if (lock.hasWaiters(workArrived)) {
                workArrived.signal();
            } else if (started.size() < workers && !closed) {
                Thread worker = new Thread(this::work, "gridmate-" + started.size());
                worker.setDaemon(true);
                started.add(worker);
                worker.start();
            }
        } finally {
            lock.unlock();
        }
    }

    private void work() {
        lock.lock();
        try {
            while (!closed) {
                if (!doChore() && !doErrand()) {
                    workArrived.awaitUninterruptibly();
                }
            }
        } finally {
            lock.unlock();
        }
    }

    private boolean doChore() {
        if (computing == threads || chores.isEmpty()) {
            return false;
        }
        computing++;
        try {
            runUnlocked(chores.remove());
        } finally {
            computing--;
            choresChanged.signalAll();
        }
        return true;
    }

    private boolean doErrand() {
        if (errands.isEmpty()) {
            return false;
        }
        runUnlocked(errands.remove());
        return true;
    }

    @SuppressWarnings("LockNotBeforeTry") // The caller holds the lock, and gets it back.
    private void runUnlocked(Runnable work) {
        lock.unlock();
        try {
            work.run();
        } finally {
            lock.lock();
        }
    }

    /** Lets each worker end once it has finished what it has in hand. */
    @Override
    public void close() {
        lock.lock();
        try {
            closed = true;
            workArrived.signalAll();
        } finally {
            lock.unlock();
        }
    }
}
