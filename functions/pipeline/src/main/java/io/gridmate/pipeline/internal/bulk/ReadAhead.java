package io.gridmate.pipeline.internal.bulk;

import io.gridmate.pipeline.internal.analysis.Crew;
import io.gridmate.pipeline.internal.analysis.Task;
import io.gridmate.pipeline.internal.store.Listing;
import io.gridmate.pipeline.internal.store.SourceFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;

/** A listing whose small files are fetched, several at a time, while earlier ones are being read. */
public final class ReadAhead implements Listing {
    private static final int SMALL = 1 << 18;

    private final Listing files;
    private final Crew crew;
    private final Queue<SourceFile> ahead = new ArrayDeque<>();

    private ReadAhead(Listing files, Crew crew) {
        this.files = files;
        this.crew = crew;
    }

    /** The listing itself, unless the crew has workers to spare for waiting. */
    public static Listing of(Listing files, Crew crew) {
        return crew.workers() > crew.threads() ? new ReadAhead(files, crew) : files;
    }

    @Override
    public Optional<SourceFile> next() throws IOException {
        while (ahead.size() < crew.workers() - crew.threads()) {
            Optional<SourceFile> next = files.next();
            if (next.isEmpty()) {
                break;
            }
            SourceFile file = next.get();
            boolean small = file.size() != SourceFile.UNKNOWN_SIZE && file.size() <= SMALL;
            ahead.add(small ? new Fetched(file, crew.startErrand(() -> fetch(file))) : file);
        }
        return Optional.ofNullable(ahead.poll());
    }

    /** A file that has grown since it was listed is left to be opened in its turn. */
    private static Optional<SourceFile.Content> fetch(SourceFile file) throws IOException {
        try (SourceFile.Content content = file.open()) {
            byte[] bytes = content.bytes().readNBytes(SMALL + 1);
            return bytes.length > SMALL
                    ? Optional.empty()
                    : Optional.of(new SourceFile.Content(
                            new ByteArrayInputStream(bytes), content.version(), content.metadata()));
        }
    }

    private record Fetched(SourceFile file, Task<Optional<Content>> fetching) implements SourceFile {
        @Override
        public String key() {
            return file.key();
        }

        @Override
        public long size() {
            return file.size();
        }

        @Override
        public String location() {
            return file.location();
        }

        @Override
        public Optional<String> version() throws IOException {
            return file.version();
        }

        @Override
        public Content open() throws IOException {
            Optional<Content> fetched = fetching.await();
            return fetched.isPresent() ? fetched.get() : file.open();
        }
    }
}
