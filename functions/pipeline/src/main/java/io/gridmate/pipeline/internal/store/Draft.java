package io.gridmate.pipeline.internal.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;

/** A file being written. It appears whole on {@link #commit()}; closed without one, it leaves nothing. */
public interface Draft extends Closeable {
    /** Buffered. The draft closes it. */
    OutputStream out();

    void commit() throws IOException;
}
