package io.gridmate.pipeline.internal.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;

/** A file to read boards from. */
public interface SourceFile {
    long UNKNOWN_SIZE = -1;

    /** The path below the folder or prefix, which is the records' {@code source}. */
    String key();

    /** In bytes; {@link #UNKNOWN_SIZE} for a pipe. */
    long size();

    /** The full path or address, for messages. */
    String location();

    /** Text that changes whenever the content or its metadata does; empty for a pipe, which has no such thing. */
    Optional<String> version() throws IOException;

    Content open() throws IOException;

    /** An open file. Its bytes are never older than its version. */
    record Content(InputStream bytes, Optional<String> version, Map<String, String> metadata) implements Closeable {
        @Override
        public void close() throws IOException {
            bytes.close();
        }
    }
}
