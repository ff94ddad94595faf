package io.gridmate.pipeline.store;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;

/** A file that cannot say whether it has changed, such as standard input, and so is always read. */
public record UnversionedFile(String key, String location, long size, IOSupplier<Content> opener)
        implements SourceFile {
    /** A stream that can be read once. */
    public static SourceFile pipe(String key, InputStream in) {
        return new UnversionedFile(key, key, UNKNOWN_SIZE, () -> new Content(in, Optional.empty()));
    }

    /** A listed name that cannot be looked into. Opening it reports why, so it fails alone and in its place. */
    public static SourceFile unreachable(String key, String location, IOException cause) {
        return new UnversionedFile(key, location, 0, () -> {
            throw cause;
        });
    }

    @Override
    public Optional<Version> version() {
        return Optional.empty();
    }

    @Override
    public Content open() throws IOException {
        return opener.get();
    }
}
