package io.gridmate.pipeline.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A place that holds files under {@code /}-separated keys: a local folder, or a prefix in S3. Safe for many threads. */
public interface Store {
    /** The key under which an output keeps what is not for people. */
    String OWN_FOLDER = ".gridmate";

    /** Turns one of a store's {@link #addresses} back into the store, or says why that cannot be done from here. */
    interface Opener {
        Store open(String address) throws IOException;
    }

    /** A file's label, and when the file last changed in any way, by the store's clock. */
    record Entry(Label label, Instant changed) {}

    /** A local folder, which need not exist. */
    static Store inFolder(Path root) {
        return new FolderStore(root);
    }

    /** Every file, in {@link KeyOrder}, in memory that does not grow with their number. */
    Listing list() throws IOException;

    /** The file with this key. Empty means that it is certainly not there, so any doubt is thrown. */
    Optional<SourceFile> find(String key) throws IOException;

    /** Some name at the top of the store that has this start and passes the test. */
    Optional<String> findName(String start, Predicate<String> test) throws IOException;

    /** Whether anything may lie under this key, which is empty or ends in a slash. False means that nothing does. */
    boolean hasFolder(String key) throws IOException;

    /** False if the store may merely be out of reach, like a folder on a disk that is not mounted. */
    default boolean isInReach() {
        return true;
    }

    /** The part of this store that lies under a key which ends in a slash, for listing and deleting. */
    Store folder(String key) throws IOException;

    /** Deletes a file, if it is there. */
    void delete(String key) throws IOException;

    /** Keeps other runs out until closed, or throws if one is there. Call it before {@link #create}. */
    Closeable claim() throws IOException;

    /** Reads back what {@link #create} wrote. */
    InputStream read(String key) throws IOException;

    /** Starts a labelled file, which replaces any with its key. Whatever the key says, it stays inside the store. */
    Draft create(String key, Label label) throws IOException;

    /** Starts a plain file at the top of the store. It needs no claim, and leaves nothing hidden. */
    Draft createPlain(String name, Draft.IfPresent ifPresent) throws IOException;

    /** Empty if there is no such file. */
    Optional<Entry> entry(String key) throws IOException;

    /** Whether a labelled file still has its bytes, which may take reading them. In S3, other bytes lose the label. */
    default boolean isIntact(String key) throws IOException {
        return true;
    }

    /** Whether it lies on a disk of this machine, where a look at a file costs next to nothing. */
    boolean isLocal();

    /** A local folder for temporary files. */
    default Path scratch() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    /** The ways in which a later run into this output may find the store. The first names the store itself. */
    List<String> addresses(Store output) throws IOException;

    /** The key's path or address, for messages. */
    String locate(String key);
}
