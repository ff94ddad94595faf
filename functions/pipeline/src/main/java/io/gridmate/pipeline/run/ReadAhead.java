package io.gridmate.pipeline.run;

import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.store.Listing;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.store.UnversionedFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadPoolExecutor;

/** A listing whose small files are fetched, several at a time, while earlier ones are being read. */
public final class ReadAhead implements Listing {
    private static final int SMALL = 1 << 18;

    private final Listing files;
    private final ThreadPoolExecutor transfers;
    private final Queue<SourceFile> ahead = new ArrayDeque<>();

    private ReadAhead(Listing files, int transfers) {
        this.files = files;
        this.transfers = Threads.pool("transfer", transfers);
    }

    /** Fetches so many files at a time. With none, it is the listing itself. */
    public static Listing of(Listing files, int transfers) {
        return transfers > 0 ? new ReadAhead(files, transfers) : files;
    }

    @Override
    public Optional<SourceFile> next() throws IOException {
        while (ahead.size() < transfers.getCorePoolSize()) {
            Optional<SourceFile> next = files.next();
            if (next.isEmpty()) {
                break;
            }
            SourceFile file = next.get();
            boolean small = file.size() != SourceFile.UNKNOWN_SIZE && file.size() <= SMALL;
            ahead.add(small ? fetchSoon(file) : file);
        }
        return Optional.ofNullable(ahead.poll());
    }

    private SourceFile fetchSoon(SourceFile file) {
        Future<Optional<SourceFile.Content>> fetching = transfers.submit(() -> fetch(file));
        return new UnversionedFile(file.key(), file.location(), file.size(), () -> {
            Optional<SourceFile.Content> fetched = Threads.await(fetching);
            return fetched.isPresent() ? fetched.get() : file.open();
        });
    }

    /** A file that has grown since it was listed is left to be opened in its turn. */
    private static Optional<SourceFile.Content> fetch(SourceFile file) throws IOException {
        try (SourceFile.Content content = file.open()) {
            byte[] bytes = content.bytes().readNBytes(SMALL + 1);
            return bytes.length > SMALL
                    ? Optional.empty()
                    : Optional.of(new SourceFile.Content(new ByteArrayInputStream(bytes), content.version()));
        }
    }
}
