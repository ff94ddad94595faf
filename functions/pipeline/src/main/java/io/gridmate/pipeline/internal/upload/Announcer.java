package io.gridmate.pipeline.internal.upload;

import java.io.IOException;

/** Tells the world of a result. It returns only once the news is safely on its way. */
public interface Announcer {
    void announce(Receipt receipt) throws IOException;
}
