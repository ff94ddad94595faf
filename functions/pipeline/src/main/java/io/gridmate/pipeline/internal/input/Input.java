package io.gridmate.pipeline.internal.input;

import io.gridmate.pipeline.internal.store.Listing;
import java.io.IOException;

/** One argument of a command: a file, a folder, a prefix or a pipe. It may be listed more than once. */
public interface Input {
    /** The files to read, in key order. */
    Listing list() throws IOException;
}
