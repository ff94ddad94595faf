package io.gridmate.pipeline.upload;

import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.s3.ObjectInfo;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.upload.KeyOutcome.Status;
import java.io.IOException;
import java.util.Optional;

/** Tells whether an upload's result is current, from outside the function: without knowing its heap or its release. */
public record ResultLookup(S3Objects s3, UploadLayout layout) {
    /** Looks up a key of the Boards bucket. A current result is UNCHANGED, and one that is still to come POSTPONED. */
    public KeyOutcome find(String key) throws IOException {
        S3Address source = layout.upload(key);
        Optional<KeyOutcome> objection = layout.objectionTo(source);
        if (objection.isPresent() && objection.get().status() == Status.PASSED_OVER) {
            return objection.get();
        }
        Optional<ObjectInfo> content = s3.head(source);
        if (content.isEmpty()) {
            return objection.orElse(KeyOutcome.NO_OBJECT);
        } else if (key.endsWith("/") && content.get().size() == 0) {
            return KeyOutcome.FOLDER_MARKER;
        } else if (objection.isPresent()) {
            return new KeyOutcome(Status.FAILED, objection.get().reason());
        }
        S3Address result = layout.resultOf(source);
        Optional<ObjectInfo> stored = s3.head(result);
        Optional<AnalyzedFile> current = layout.isResultOf(source, content.get(), stored)
                ? AnalyzedFile.stored(s3, source, result, stored.orElseThrow(), Deadline.never())
                : Optional.empty();
        if (current.isPresent()) {
            return new KeyOutcome(Status.UNCHANGED, current, "");
        }
        String pending = stored.isEmpty() ? "it has no result yet" : "its result is for other content or options";
        return new FailureNotes(s3, layout)
                .find(source, content.get())
                .map(note -> new KeyOutcome(Status.FAILED, note.reason()))
                .orElse(new KeyOutcome(Status.POSTPONED, pending));
    }
}
