package io.gridmate.pipeline.internal.store;

import io.gridmate.pipeline.internal.analysis.Fingerprint;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;

/** A place that holds files under {@code /}-separated keys: a local folder, or a prefix in S3. Safe for many threads. */
public interface Store {
    /** Every file, in {@link KeyOrder}, in memory that does not grow with their number. */
    Listing list() throws IOException;

    /** Whether anything may lie under this key, which is empty or ends in a slash. False means that nothing does. */
    boolean hasFolder(String key) throws IOException;

    /** The part of this store that lies under a key which ends in a slash, for listing and deleting. */
    Store folder(String key) throws IOException;

    /** Deletes a file, if it is there. */
    void delete(String key) throws IOException;

    /** Keeps other writers out until closed, where the store can. Call it before writing. */
    default Closeable claim() throws IOException {
        return () -> {};
    }

    /** Reads back what {@link #create} wrote. */
    InputStream read(String key) throws IOException;

    /** Starts a file. Whatever the key says, the file stays inside the store. */
    Draft create(String key, Fingerprint fingerprint) throws IOException;

    /** The fingerprint that the file was created with; empty if the file is missing, or was since changed by other means. */
    Optional<Fingerprint> fingerprintOf(String key) throws IOException;

    /** A local folder for temporary files. */
    default Path scratch() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    /** The key's path or address, for messages. */
    String locate(String key);
}
