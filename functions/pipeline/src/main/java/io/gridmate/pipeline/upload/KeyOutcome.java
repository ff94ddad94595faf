package io.gridmate.pipeline.upload;

import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Address;
import java.util.Optional;

/**
 * What became of one key.
 *
 * @param result present if the status is ANALYZED or UNCHANGED
 * @param reason otherwise, why there is none
 */
public record KeyOutcome(Status status, Optional<AnalyzedFile> result, String reason) {
    public enum Status {
        /** A new result was written. */
        ANALYZED,
        /** The result was current already. */
        UNCHANGED,
        /** Not a board file: a folder marker, litter, an excluded key, or one of our own results. */
        PASSED_OVER,
        /** The object is not there, or no longer. */
        MISSING,
        /** The key can never have a result, as its name shows. */
        REFUSED,
        /** No further try will be made, and that has been announced. */
        FAILED,
        /** A fault that another try may get past. */
        POSTPONED,
        /** The time ran out before work on the key began. */
        HANDED_BACK;

        public boolean isFailure() {
            return this == REFUSED || this == FAILED;
        }

        public boolean needsAnotherTry() {
            return this == POSTPONED || this == HANDED_BACK;
        }
    }

    public KeyOutcome(Status status, String reason) {
        this(status, Optional.empty(), reason);
    }

    /** The result, or else the source and the reason: the body of a log line or a reply. */
    public Json toJson(S3Address source) {
        return result.isPresent()
                ? result.get().toJson()
                : Json.object().with("source", AnalyzedFile.toJson(source)).with("reason", reason);
    }
}
