package io.gridmate.engine.internal.matching;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * Whole rows of blocks that one thread works on alone. The cut depends on the board's shape and nothing else, which is
 * why any number of threads finds the same matching.
 *
 * @param first the first block
 * @param end one past the last block
 */
record Band(int first, int end) {
    private static final int MOST = 8;
    private static final int FEWEST_BLOCKS = 16_384;
    private static final int FEWEST_BLOCK_ROWS = 64;

    static Band whole(Blocks blocks) {
        return new Band(1, blocks.end);
    }

    /** A power of two of equal bands, so that they share out evenly. */
    static List<Band> cut(Blocks blocks) {
        int blockRows = (blocks.end - 1) / blocks.across;
        int room = Math.min(blocks.end / FEWEST_BLOCKS, blockRows / FEWEST_BLOCK_ROWS);
        int count = Integer.highestOneBit(Math.max(1, Math.min(MOST, room)));
        List<Band> bands = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            bands.add(new Band(
                    1 + blockRows * i / count * blocks.across, 1 + blockRows * (i + 1) / count * blocks.across));
        }
        return bands;
    }

    boolean contains(int block) {
        return block >= first && block < end;
    }

    /** Works through the bands on this thread and on any helpers that start in time, and returns when all are done. */
    static void forEach(List<Band> bands, Executor helpers, int threads, Consumer<Band> work) {
        if (threads == 1 || bands.size() == 1) {
            bands.forEach(work);
            return;
        }
        List<CompletableFuture<Band>> outcomes = new ArrayList<>();
        bands.forEach(band -> outcomes.add(new CompletableFuture<>()));
        AtomicInteger next = new AtomicInteger();
        Runnable worker = () -> {
            for (int i = next.getAndIncrement(); i < bands.size(); i = next.getAndIncrement()) {
                try {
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
        try {
            outcomes.forEach(CompletableFuture::join);
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof OutOfMemoryError shortage ? shortage : new AssertionError(failure);
        }
    }
}
