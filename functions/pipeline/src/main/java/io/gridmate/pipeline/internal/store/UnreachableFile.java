package io.gridmate.pipeline.internal.store;

import java.io.IOException;
import java.util.Optional;

/** A listed name that cannot be looked into. Opening it reports why, so it fails alone and in its place. */
public record UnreachableFile(String key, String location, IOException cause) implements SourceFile {
    @Override
    public long size() {
        return 0;
    }

    @Override
    public Optional<String> version() {
        return Optional.empty();
    }

    @Override
    public Content open() throws IOException {
        throw cause;
    }
}
