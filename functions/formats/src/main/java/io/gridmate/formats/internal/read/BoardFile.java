package io.gridmate.formats.internal.read;

import io.gridmate.formats.Origin;
import io.gridmate.formats.Reading;
import io.gridmate.formats.internal.read.bytes.CallerFault;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** Reads the boards of one file, in whatever form it was saved. docs/inputs.md lists the forms. */
public final class BoardFile {
    private final String source;
    private final Reading.Sink sink;
    private long nextIndex;

    private BoardFile(String source, Reading.Sink sink) {
        this.source = source;
        this.sink = sink;
    }

    /**
     * Gives the sink at least one reading. Bad content is a reading; only a fault of the stream or the sink is thrown.
     * The stream is left open, and may be left partly read.
     */
    public static void read(String source, InputStream in, ReadOptions options, Reading.Sink sink) throws IOException {
        try {
            new ContentReader(options).readFile(in, new BoardFile(source, sink)::emit);
        } catch (CallerFault fault) {
            throw Objects.requireNonNull(fault.getCause());
        }
    }

    private void emit(Reading reading) {
        try {
            sink.accept(reading.withOrigin(new Origin(
                    source,
                    nextIndex++,
                    reading.origin().name(),
                    reading.origin().tags())));
        } catch (IOException fault) {
            throw new CallerFault(fault);
        }
    }
}
