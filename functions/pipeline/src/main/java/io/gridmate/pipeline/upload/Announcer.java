package io.gridmate.pipeline.upload;

import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.json.Json;
import java.io.IOException;

/** Tells other systems what became of an upload. It returns only once the event has been accepted. */
public interface Announcer {
    /** Begins the correlation id of {@code doctor}'s upload and the name of its job, whose events are no ordinary ones. */
    String PROBE = "gridmate-doctor-";

    void announce(String type, Json detail, Deadline deadline) throws IOException;
}
