package io.gridmate.pipeline.upload;

import io.gridmate.formats.Counts;
import io.gridmate.formats.EnumWords;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Address;
import java.util.Optional;

/**
 * What became of one key, as its worker tells it or as a look from outside finds it.
 *
 * @param result present if the status is ANALYZED or UNCHANGED
 * @param reason otherwise, why there is none
 */
public record KeyOutcome(Status status, Optional<AnalyzedFile> result, String reason) {
    static final KeyOutcome NO_OBJECT = new KeyOutcome(Status.MISSING, "there is no such object");
    static final KeyOutcome FOLDER_MARKER = new KeyOutcome(Status.PASSED_OVER, "it is a folder marker");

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
        /** There is no result yet, as after a fault that another try may get past. */
        POSTPONED,
        /** The time ran out before work on the key began. */
        HANDED_BACK;

        public boolean isFailure() {
            return this == REFUSED || this == FAILED;
        }

        public boolean needsAnotherTry() {
            return this == POSTPONED || this == HANDED_BACK;
        }

        /** The word for one who asks how an upload stands, and not what its worker did. */
        public String standing() {
            return this == UNCHANGED ? "current" : needsAnotherTry() ? "pending" : EnumWords.word(this);
        }
    }

    public KeyOutcome(Status status, String reason) {
        this(status, Optional.empty(), reason);
    }

    public Optional<Counts> counts() {
        return result.map(AnalyzedFile::counts);
    }

    /** The result, or else the source and the reason: the body of a log line or a reply. */
    public Json toJson(S3Address source) {
        return result.isPresent()
                ? result.get().toJson()
                : Json.object("source", AnalyzedFile.toJson(source)).with("reason", reason);
    }
}
