package io.gridmate.formats.internal.read;

import java.io.IOException;

/** Takes a file's readings in order. Whatever it throws ends the reading and reaches the caller unchanged. */
public interface ReadingSink {
    void accept(Reading reading) throws IOException;
}
