package io.gridmate.pipeline.analysis;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Hears how a run is going. Failures come in input order on the run's own thread; the rest may come from any. */
public interface RunListener {
    /** The location is the full path or address of the file, or names one of its boards. */
    void failed(String location, IOException fault);

    default void read(long bytes) {}

    default void skipped(long bytes) {}

    default void finishedBoard() {}

    /** Hears of the boards of some files, unchanged ones included, in input order on the run's own thread. */
    default void remarked(Remarks remarks) {}

    /** A view of the stream that reports what is read from it. */
    default InputStream watch(InputStream bytes) {
        return new ProxyInputStream(bytes) {
            @Override
            protected void afterRead(int count) {
                RunListener.this.read(Math.max(count, 0));
            }
        };
    }
}
