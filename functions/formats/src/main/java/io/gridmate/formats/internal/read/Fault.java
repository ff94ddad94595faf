package io.gridmate.formats.internal.read;

import java.io.IOException;

/** Carries a fault of the stream or the sink past the parsers, which could take it for bad content. */
final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final IOException original;

    Fault(IOException original) {
        super(original);
        this.original = original;
    }

    IOException original() {
        return original;
    }
}
