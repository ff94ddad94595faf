package io.gridmate.engine.internal.matching;

import io.gridmate.engine.internal.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Shares bands between the calling thread and any helpers that start in time, up to this many threads in all. */
final class BandWorkers {
    private final Executor helpers;
    private final int threads;

    /** Nobody interrupts the helpers, so this is how they learn that the calling thread has given up. */
    private volatile boolean abandoned;

    BandWorkers(Executor helpers, int threads) {
        this.helpers = helpers;
        this.threads = threads;
    }

    /** Throws on every one of the threads, once the calling one has been interrupted. */
    void checkCancellation() {
        Cancellation.check();
        if (abandoned) {
            throw new CancellationException();
        }
    }

    /** Returns when every band is done. */
    void forEach(List<Band> bands, Consumer<Band> work) {
        checkCancellation();
        if (threads == 1 || bands.size() <= 1) {
            bands.forEach(work);
            return;
        }
        List<CompletableFuture<Band>> outcomes = new ArrayList<>();
        bands.forEach(band -> outcomes.add(new CompletableFuture<>()));
        AtomicInteger next = new AtomicInteger();
        Runnable worker = () -> {
            for (int i = next.getAndIncrement(); i < bands.size(); i = next.getAndIncrement()) {
                try {
                    checkCancellation();
                    work.accept(bands.get(i));
                    outcomes.get(i).complete(bands.get(i));
                } catch (RuntimeException | Error fault) {
                    outcomes.get(i).completeExceptionally(fault);
                }
            }
        };
        for (int helper = 1; helper < Math.min(threads, bands.size()); helper++) {
            try {
                helpers.execute(worker);
            } catch (RejectedExecutionException busy) {
                break; // This thread does what helpers do not.
            }
        }
        worker.run();
        await(outcomes);
    }

    private void await(List<CompletableFuture<Band>> outcomes) {
        try {
            for (CompletableFuture<Band> outcome : outcomes) {
                Cancellation.check();
                outcome.get();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            Cancellation.check();
        } catch (ExecutionException failure) {
            throw failure.getCause() instanceof OutOfMemoryError shortage ? shortage : new AssertionError(failure);
        } finally {
            abandoned = Thread.currentThread().isInterrupted();
        }
    }

    /** Likewise, but never works on two neighbouring bands at once. */
    void forEachApart(List<Band> bands, Consumer<Band> work) {
        for (int first = 0; first < 2; first++) {
            List<Band> everyOther = new ArrayList<>();
            for (int i = first; i < bands.size(); i += 2) {
                everyOther.add(bands.get(i));
            }
            forEach(everyOther, work);
        }
    }
}
