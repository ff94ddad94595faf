package io.gridmate.pipeline.internal.store;

import java.io.IOException;
import java.nio.file.FileSystemException;

/** The disk refused bytes, as a full one does. The next file would fare no better, so this ends a run. */
public final class DiskFault extends IOException {
    private static final long serialVersionUID = 1;

    public DiskFault(String location, IOException cause) {
        super(
                location + ": " + (cause instanceof FileSystemException fault ? fault.getReason() : cause.getMessage()),
                cause);
    }
}
