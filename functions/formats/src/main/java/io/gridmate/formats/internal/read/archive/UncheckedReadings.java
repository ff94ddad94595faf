package io.gridmate.formats.internal.read.archive;

import io.gridmate.formats.Origin;
import io.gridmate.formats.Problem;
import io.gridmate.formats.Reading;
import io.gridmate.formats.internal.read.cells.BoardSink;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;

/**
 * Holds the latest readings of compressed data until its checksum, which comes last, has vouched for them.
 * Those of a long file cannot all wait, and if it proves damaged its rejection says so.
 */
final class UncheckedReadings implements Consumer<Reading> {
    private static final long MOST_BYTES = 2 << 20;
    private static final int BYTES_PER_READING = 256;

    private final Consumer<Reading> sink;
    private final Queue<Reading> held = new ArrayDeque<>();
    private long heldBytes;
    private long unchecked;

    UncheckedReadings(Consumer<Reading> sink) {
        this.sink = sink;
    }

    @Override
    public void accept(Reading reading) {
        held.add(reading);
        heldBytes += bytesOf(reading);
        while (heldBytes > MOST_BYTES && held.size() > 1) {
            heldBytes -= bytesOf(held.element());
            unchecked++;
            sink.accept(held.remove());
        }
    }

    void release() {
        while (!held.isEmpty()) {
            sink.accept(held.remove());
        }
    }

    /** Puts one rejection in the place of all that is held. */
    void discard(Problem problem) {
        held.clear();
        String warning = unchecked == 0 ? "" : "; the " + unchecked + " boards before this come from the same data";
        Problem whole = new Problem(problem.code(), problem.message() + warning, problem.line());
        sink.accept(BoardSink.rejection(whole));
    }

    private static long bytesOf(Reading reading) {
        long board = reading.match(hunter -> hunter.cells() / Byte.SIZE, Reading::cells, Reading::cells);
        Origin origin = reading.origin();
        return BYTES_PER_READING
                + 2L
                        * (origin.name().orElse("").length()
                                + origin.tags().orElse("").length())
                + board;
    }
}
