package io.gridmate.formats.internal.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;

/** Reads the boards of one file, in whatever form it was saved. docs/inputs.md lists the forms. */
public final class BoardFile {
    private BoardFile() {}

    /**
     * Gives the sink at least one reading. Bad content is a reading; only a fault of the stream or the sink is thrown.
     * The stream is left open, and may be left partly read.
     */
    public static void read(InputStream in, ReadOptions options, ReadingSink sink) throws IOException {
        Ends ends = new Ends(in, sink);
        try {
            new Contents(options).readFile(new Bytes(ends), ends);
        } catch (Fault fault) {
            throw fault.original();
        }
    }

    /** The caller's stream and sink, with their faults marked as not being the content's. */
    private record Ends(InputStream in, ReadingSink sink) implements Source, Consumer<Reading> {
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
                sink.accept(reading);
            } catch (IOException fault) {
                throw new Fault(fault);
            }
        }
    }
}
