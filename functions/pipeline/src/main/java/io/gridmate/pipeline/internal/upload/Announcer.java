package io.gridmate.pipeline.internal.upload;

import java.io.IOException;

/** Tells other systems of a result. It returns only once the event has been accepted. */
public interface Announcer {
    void announce(StoredResult result) throws IOException;
}
