package io.gridmate.pipeline.internal.store;

import java.io.InputStream;
import java.util.Map;
import java.util.Optional;

/** A stream that can be read once, such as standard input. */
public record Pipe(String key, InputStream in) implements SourceFile {
    @Override
    public long size() {
        return UNKNOWN_SIZE;
    }

    @Override
    public String location() {
        return key;
    }

    @Override
    public Optional<String> version() {
        return Optional.empty();
    }

    @Override
    public Content open() {
        return new Content(in, version(), Map.of());
    }
}
