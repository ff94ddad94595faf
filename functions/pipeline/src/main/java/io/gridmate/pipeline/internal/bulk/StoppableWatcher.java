package io.gridmate.pipeline.internal.bulk;

import io.gridmate.pipeline.internal.store.SourceFile;
import java.io.IOException;
import java.io.InterruptedIOException;

/** Passes everything on until it is stopped, and then makes each reader give up at its next read. */
final class StoppableWatcher implements Watcher {
    private final Watcher watcher;
    private volatile boolean stopped;

    StoppableWatcher(Watcher watcher) {
        this.watcher = watcher;
    }

    void stop() {
        stopped = true;
    }

    void requireRunning() throws InterruptedIOException {
        if (stopped) {
            throw new InterruptedIOException("the run was stopped");
        }
    }

    @Override
    public void read(long bytes) throws IOException {
        requireRunning();
        watcher.read(bytes);
    }

    @Override
    public void skipped(long bytes) {
        watcher.skipped(bytes);
    }

    @Override
    public void finishedBoard() {
        watcher.finishedBoard();
    }

    @Override
    public void failed(SourceFile file, IOException fault) {
        watcher.failed(file, fault);
    }
}
