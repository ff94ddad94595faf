package io.gridmate.pipeline.store;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.gridmate.pipeline.analysis.Threads;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * A file or folder on this machine, as one look at its path found it, following links.
 *
 * @param size unknown for all but a plain file
 * @param changed when the file last changed in any way. Unlike {@code modified}, no program can set it back
 * @param inode which file of its disk this is. Unlike the identity, it outlasts mounting the disk again
 * @param identity equal for all paths to one file
 */
record LocalFile(
        String key,
        Path path,
        boolean isFolder,
        long size,
        FileTime modified,
        FileTime changed,
        Object inode,
        Object identity)
        implements SourceFile {
    private static final boolean UNIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("unix");
    private static final String FACTS = "isDirectory,isRegularFile,size,lastModifiedTime";

    private static final long FINE_TICK_MILLIS = 12;
    private static final long COARSE_TICK_MILLIS = 2_000;

    static LocalFile at(String key, Path path) throws IOException {
        Map<String, Object> facts = Files.readAttributes(path, UNIX ? "unix:" + FACTS + ",ctime,ino,fileKey" : FACTS);
        Function<String, Object> fact = name -> Objects.requireNonNull(facts.get(name));
        Object identity = UNIX ? fact.apply("fileKey") : path.toRealPath();
        return new LocalFile(
                key,
                path,
                (Boolean) fact.apply("isDirectory"),
                (Boolean) fact.apply("isRegularFile") ? (Long) fact.apply("size") : UNKNOWN_SIZE,
                (FileTime) fact.apply("lastModifiedTime"),
                (FileTime) fact.apply(UNIX ? "ctime" : "lastModifiedTime"),
                facts.getOrDefault("ino", identity),
                identity);
    }

    @Override
    public String location() {
        return path.toString();
    }

    @Override
    public Optional<Version> version() {
        String id = size + " " + modified.to(NANOSECONDS) + " " + changed.to(NANOSECONDS) + " " + inode;
        return size == UNKNOWN_SIZE ? Optional.empty() : Optional.of(new Version(id, Map.of()));
    }

    @Override
    public boolean isSameFile(SourceFile other) {
        return other instanceof LocalFile local && identity.equals(local.identity);
    }

    /**
     * Two writes within one tick of the file system's clock leave the same times. Reading only once that tick is over
     * means that any write which the reading misses changes the version.
     */
    @Override
    public Content open() throws IOException {
        long tick = changed.to(NANOSECONDS) % 1_000_000_000 == 0 ? COARSE_TICK_MILLIS : FINE_TICK_MILLIS;
        long age = System.currentTimeMillis() - changed.toMillis();
        if (size != UNKNOWN_SIZE && age >= 0 && age < tick) {
            Threads.sleep(tick - age);
        }
        return new Content(new FileInputStream(path.toFile()), version());
    }
}
