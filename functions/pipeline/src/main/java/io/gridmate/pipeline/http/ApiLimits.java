package io.gridmate.pipeline.http;

import io.gridmate.formats.Limits;
import java.time.Duration;

/**
 * What one host of the routes allows.
 *
 * @param bodyBytes the largest body of a request
 * @param replyBytes the largest body of a reply
 * @param time how long a request may wait for a solver, and then how long it may use it
 * @param solvers how many requests are worked on at once
 * @param heap the limits of the whole JVM, whose heap the solvers share equally
 */
public record ApiLimits(long bodyBytes, long replyBytes, Duration time, int solvers, Limits heap) {
    public static final long MEBIBYTE = 1 << 20;

    /** A JSON request is parsed into a tree, which can take this many bytes of heap for each byte of text. */
    private static final int TREE_BYTES = 64;

    Limits forOneSolver() {
        return new Limits(heap.boardHeap() / solvers, heap.inflatedBytes(), heap.archiveEntries());
    }

    /** The largest body that is parsed whole instead of streamed. */
    long jsonBytes() {
        return Math.min(Math.min(bodyBytes, 4 * MEBIBYTE), forOneSolver().boardHeap() / TREE_BYTES);
    }
}
