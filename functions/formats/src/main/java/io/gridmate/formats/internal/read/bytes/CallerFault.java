package io.gridmate.formats.internal.read.bytes;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Carries a fault of the caller's stream or sink past the parsers, which could take it for bad content. */
public final class CallerFault extends UncheckedIOException {
    private static final long serialVersionUID = 1;

    public CallerFault(IOException cause) {
        super(cause);
    }
}
