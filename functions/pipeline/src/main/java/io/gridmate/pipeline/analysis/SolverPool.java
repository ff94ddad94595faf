package io.gridmate.pipeline.analysis;

import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Limits;
import io.gridmate.formats.Reading;
import io.gridmate.formats.Result;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;

/** The threads that solve boards, and the heap that those boards share. One pool serves any number of files at once. */
public final class SolverPool implements Executor {
    private final int threads;
    private final HeapBudget heap;
    private final ThreadPoolExecutor executor;

    /** Callers solve too, so the pool's size alone would not keep to the number of threads. */
    private final Semaphore cores;

    /** With one thread, boards are solved by the threads that read them, one at a time. */
    public SolverPool(int threads, Limits limits) {
        this.threads = threads;
        this.heap = HeapBudget.forBoards(limits);
        this.executor = Threads.pool("solver", threads);
        this.cores = new Semaphore(threads, true);
    }

    public int threads() {
        return threads;
    }

    HeapBudget heap() {
        return heap;
    }

    @Override
    public void execute(Runnable work) {
        if (threads == 1) {
            runHere(work);
        } else {
            executor.execute(() -> runHere(work));
        }
    }

    /** For work that the caller would only wait for. */
    void runHere(Runnable work) {
        cores.acquireUninterruptibly();
        try {
            work.run();
        } finally {
            cores.release();
        }
    }

    /** Solves one large board with the help of whichever threads are idle. */
    Result solveWithHelp(Analyzer analyzer, Reading reading) {
        Queue<Runnable> offered = new ConcurrentLinkedQueue<>();
        Executor helpers = help -> {
            Runnable task = () -> helpIfIdle(help);
            offered.add(task);
            executor.execute(task);
        };
        try {
            return analyzer.solve(reading, helpers, threads);
        } finally {
            executor.getQueue().removeAll(offered); // A task left in the queue would keep the solver's arrays alive.
        }
    }

    private void helpIfIdle(Runnable help) {
        if (cores.tryAcquire()) {
            try {
                help.run();
            } finally {
                cores.release();
            }
        }
    }
}
