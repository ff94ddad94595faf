package io.gridmate.pipeline.analysis;

import io.gridmate.engine.Hunter;
import io.gridmate.formats.Limits;
import java.util.concurrent.Semaphore;

/** A part of the heap, lent out first come, first served. Whoever needs more than all of it gets all of it. */
public final class HeapBudget {
    private static final long MEBIBYTE = 1 << 20;
    private static final int LARGEST_SIDE = 10_000;

    private final int kibibytes;
    private final Semaphore free;

    HeapBudget(long bytes) {
        this.kibibytes = (int) Math.min(Integer.MAX_VALUE, (bytes >> 10) + 1);
        this.free = new Semaphore(kibibytes, true);
    }

    /** For the boards that are being solved or wait to be written. */
    public static HeapBudget forBoards(Limits limits) {
        return new HeapBudget(limits.boardHeap() - spare(limits) / 2);
    }

    /** For the buffers of open files: a part of what the limits keep back, and of what no one board can need. */
    public static HeapBudget forFiles(Limits limits) {
        return new HeapBudget(fileBytes(limits));
    }

    static long fileBytes(Limits limits) {
        return 16 * MEBIBYTE + spare(limits) / 2;
    }

    private static long spare(Limits limits) {
        return Math.max(0, limits.boardHeap() - Hunter.heapNeeded(LARGEST_SIDE, LARGEST_SIDE));
    }

    void take(long bytes) {
        free.acquireUninterruptibly(permits(bytes));
    }

    /** Takes the bytes only if they are free and nobody is waiting, so that small boards cannot starve a large one. */
    boolean tryTake(long bytes) {
        return !free.hasQueuedThreads() && free.tryAcquire(permits(bytes));
    }

    void giveBack(long bytes) {
        free.release(permits(bytes));
    }

    boolean isMostlyTakenBy(long bytes) {
        return permits(bytes) > kibibytes / 2;
    }

    private int permits(long bytes) {
        return (int) Math.min(kibibytes, (bytes >> 10) + 1);
    }
}
