package io.gridmate.pipeline.upload;

import io.gridmate.pipeline.analysis.Deadline;
import java.io.IOException;

/** Tells other systems of a result. It returns only once the event has been accepted. */
public interface Announcer {
    void announce(AnalyzedFile result, Deadline deadline) throws IOException;
}
