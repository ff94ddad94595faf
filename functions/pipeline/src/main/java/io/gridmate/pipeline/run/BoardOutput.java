package io.gridmate.pipeline.run;

import io.gridmate.pipeline.io.GuardedOutput;
import io.gridmate.pipeline.store.SourceFile;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;

/** Takes boards one at a time. A fault in writing ends the run, and is never blamed on an input. */
public interface BoardOutput extends Closeable {
    /** The stream to write one whole board to. */
    OutputStream next() throws IOException;

    /** Completes what was written. Without this, closing discards the last file. */
    void finish() throws IOException;

    /** Whether this output made the file. */
    default boolean wrote(SourceFile file) throws IOException {
        return false;
    }

    static BoardOutput onto(OutputStream stream) {
        OutputStream buffered = new BufferedOutputStream(new GuardedOutput(stream, "cannot write"), 1 << 16);
        return new BoardOutput() {
            @Override
            public OutputStream next() {
                return buffered;
            }

            @Override
            public void finish() throws IOException {
                buffered.flush();
            }

            @Override
            public void close() {}
        };
    }
}
