package io.gridmate.pipeline.internal.input;

import io.gridmate.pipeline.internal.store.Listing;
import io.gridmate.pipeline.internal.store.Store;
import java.io.IOException;
import java.util.Optional;

/** One argument of a command: a file, a folder, a prefix or a pipe. It may be listed more than once. */
public interface Input {
    /** The files to read, in key order. */
    Listing list() throws IOException;

    /** Where the files lie under their keys. A pipe lies nowhere. */
    default Optional<Store> folder() {
        return Optional.empty();
    }

    static Input in(Store folder, Input files) {
        return new Input() {
            @Override
            public Listing list() throws IOException {
                return files.list();
            }

            @Override
            public Optional<Store> folder() {
                return Optional.of(folder);
            }
        };
    }
}
