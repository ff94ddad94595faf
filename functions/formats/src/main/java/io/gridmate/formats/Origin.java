package io.gridmate.formats;

import java.util.Optional;

/**
 * Where a board came from.
 *
 * @param source the name of its file
 * @param index its place in the file, from 0
 * @param name its own name, such as a title or an archive entry
 * @param tags a JSON board's {@code tags}: an object of plain values, as compact JSON
 */
public record Origin(String source, long index, Optional<String> name, Optional<String> tags) {
    public Origin(String source, long index, Optional<String> name) {
        this(source, index, name, Optional.empty());
    }

    /** The origin in words, such as {@code maps.zip #3 (cellar.txt)}. */
    public String label() {
        return source + " #" + index + name.map(own -> " (" + own + ")").orElse("");
    }
}
