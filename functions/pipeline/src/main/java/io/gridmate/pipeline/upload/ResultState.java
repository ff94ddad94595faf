package io.gridmate.pipeline.upload;

import io.gridmate.formats.Counts;
import io.gridmate.pipeline.s3.S3Address;
import java.util.Optional;

/**
 * How an uploaded key's result stands.
 *
 * @param result where the result is, or will be
 * @param counts present if the result is current
 * @param reason otherwise, why it is not
 */
public record ResultState(Kind kind, S3Address result, Optional<Counts> counts, String reason) {
    public enum Kind {
        /** The result is for the key's newest content and options. */
        CURRENT,
        /** The newest content and options have no result yet. */
        PENDING,
        /** The newest upload has been given up. */
        FAILED,
        /** There is no such upload. */
        MISSING,
        /** The key is not a board file. */
        PASSED_OVER,
        /** The key can never have a result. */
        REFUSED
    }

    public ResultState(Kind kind, S3Address result, String reason) {
        this(kind, result, Optional.empty(), reason);
    }
}
