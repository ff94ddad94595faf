package io.gridmate.formats;

import java.util.Optional;

/** Where a board came from: its file, its place there from 0, and its own name if it has one. */
public record Origin(String source, long index, Optional<String> name) {
    /** The origin in words, such as {@code maps.zip #3 (cellar.txt)}. */
    public String label() {
        return source + " #" + index + name.map(own -> " (" + own + ")").orElse("");
    }
}
