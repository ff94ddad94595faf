package io.gridmate.pipeline.store;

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

    /** Empty for a pipe, which has no such thing. */
    Optional<Version> version() throws IOException;

    Content open() throws IOException;

    /** Whether the two are one file, by whatever paths they were found. */
    default boolean isSameFile(SourceFile other) {
        return location().equals(other.location());
    }

    /** The id changes whenever the content does. */
    record Version(String id, Map<String, String> metadata) {}

    /** An open file. Its bytes are never older than its version. */
    record Content(InputStream bytes, Optional<Version> version) implements Closeable {
        public Map<String, String> metadata() {
            return version.isPresent() ? version.get().metadata() : Map.of();
        }

        @Override
        public void close() throws IOException {
            bytes.close();
        }
    }
}
