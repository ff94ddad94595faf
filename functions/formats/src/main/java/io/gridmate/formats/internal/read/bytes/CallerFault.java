package io.gridmate.formats.internal.read.bytes;

import io.gridmate.formats.Reading;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;

/** Carries a fault of the caller's stream or sink past the parsers, which could take it for bad content. */
public final class CallerFault extends UncheckedIOException {
    private static final long serialVersionUID = 1;

    public CallerFault(IOException cause) {
        super(cause);
    }

    /** The sink, with each of its faults thrown as one of these. */
    public static Consumer<Reading> carrying(Reading.Sink sink) {
        return reading -> {
            try {
                sink.accept(reading);
            } catch (IOException fault) {
                throw new CallerFault(fault);
            }
        };
    }
}
