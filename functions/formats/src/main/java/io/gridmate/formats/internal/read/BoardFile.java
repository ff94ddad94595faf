package io.gridmate.formats.internal.read;

import io.gridmate.formats.Options;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Reading;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Reads the boards of one file, in whatever form it was saved. docs/inputs.md lists the forms. */
public final class BoardFile {
    private BoardFile() {}

    /**
     * Gives the sink at least one reading. Bad content is a reading; only a fault of the stream or the sink is thrown.
     * The stream is left open, and may be left partly read.
     */
    public static void read(String source, InputStream in, Options options, Reading.Sink sink) throws IOException {
        Ends ends = new Ends(source, in, sink, new AtomicLong());
        try {
            new Contents(ReadOptions.of(options)).readFile(new Bytes(ends), ends);
        } catch (Fault fault) {
            throw fault.original();
        }
    }

    /** The caller's stream and sink, with their faults marked as not being the content's. */
    private record Ends(String source, InputStream in, Reading.Sink sink, AtomicLong nextIndex)
            implements Source, Consumer<Reading> {
        @Override
        public int read(byte[] into, int offset, int length) {
            try {
                return in.read(into, offset, length);
            } catch (IOException fault) {
                throw new Fault(fault);
            }
        }

        @Override
        public void accept(Reading reading) {
            try {
                sink.accept(reading.withOrigin(new Origin(
                        source, nextIndex.getAndIncrement(), reading.origin().name())));
            } catch (IOException fault) {
                throw new Fault(fault);
            }
        }
    }
}
