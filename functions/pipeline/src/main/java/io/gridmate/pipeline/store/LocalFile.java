package io.gridmate.pipeline.store;

import io.gridmate.pipeline.analysis.Threads;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** A file on this machine, as it was when it was listed. */
record LocalFile(String key, Path path, FileFacts facts) implements SourceFile {
    private static final long FINE_TICK_MILLIS = 12;
    private static final long COARSE_TICK_MILLIS = 2_000;

    @Override
    public long size() {
        return facts.kind() == FileFacts.Kind.FILE ? facts.size() : UNKNOWN_SIZE;
    }

    @Override
    public String location() {
        return path.toString();
    }

    @Override
    public Optional<Version> version() {
        if (facts.kind() != FileFacts.Kind.FILE) {
            return Optional.empty();
        }
        String id = facts.size() + " " + facts.modified().to(TimeUnit.NANOSECONDS) + " "
                + facts.changed().to(TimeUnit.NANOSECONDS) + " " + facts.inode();
        return Optional.of(new Version(id, Map.of()));
    }

    @Override
    public boolean isSameFile(SourceFile other) {
        return other instanceof LocalFile local && facts.identity().equals(local.facts.identity());
    }

    @Override
    public Content open() throws IOException {
        Optional<Version> version = version();
        if (version.isPresent()) {
            outwaitClockTick();
        }
        return new Content(new FileInputStream(path.toFile()), version);
    }

    /**
     * Two writes within one tick of the file system's clock leave the same times. Reading only once that tick is over
     * means that any write which the reading misses changes the version.
     */
    private void outwaitClockTick() throws InterruptedIOException {
        boolean wholeSeconds = facts.changed().to(TimeUnit.NANOSECONDS) % TimeUnit.SECONDS.toNanos(1) == 0;
        long tick = wholeSeconds ? COARSE_TICK_MILLIS : FINE_TICK_MILLIS;
        long age = System.currentTimeMillis() - facts.changed().toMillis();
        if (age >= 0 && age < tick) {
            Threads.sleep(tick - age);
        }
    }
}
