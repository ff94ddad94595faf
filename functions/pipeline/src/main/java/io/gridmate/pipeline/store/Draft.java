package io.gridmate.pipeline.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** A file being written. It appears whole on {@link #commit()}; closed without one, it leaves nothing. */
public interface Draft extends Closeable {
    /** What a commit does if the file is there already, even if it came only a moment before. */
    enum IfPresent {
        REPLACE,
        FAIL
    }

    /** A draft of any one file, kept beside it meanwhile. Makes missing folders, and never replaces a link or a device. */
    static Draft of(Path file) throws IOException {
        return FileDraft.of(file, IfPresent.REPLACE);
    }

    /** Buffered. The draft closes it. */
    OutputStream out();

    void commit() throws IOException;

    /** The fault of {@link IfPresent#FAIL}. */
    static IOException taken(String location) {
        return new IOException(location + ": another program wrote this file meanwhile, and it is never overwritten");
    }
}
