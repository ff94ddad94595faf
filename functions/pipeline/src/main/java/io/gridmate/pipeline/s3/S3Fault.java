package io.gridmate.pipeline.s3;

import java.io.IOException;
import java.util.Objects;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.SdkException;

/** A call to S3 that failed after the SDK's own retries. The message names the object. */
public final class S3Fault extends IOException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        /** No such object. */
        MISSING,
        /** Another writer came first. The other writer may be this one's own earlier try, whose reply was lost. */
        CONFLICT,
        /** The object must be restored before it can be read. */
        ARCHIVED,
        /** Refused for a reason that trying again will not change, such as a missing right or bucket. */
        FORBIDDEN,
        /** Throttling, a server error, a broken connection: worth another try. */
        PASSING
    }

    private final Kind kind;

    S3Fault(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    static S3Fault of(String action, S3Address address, SdkException cause) {
        Kind kind = Kind.PASSING;
        String reason = String.valueOf(cause.getMessage());
        if (cause instanceof AwsServiceException refusal && refusal.awsErrorDetails() != null) {
            String code = Objects.requireNonNullElse(refusal.awsErrorDetails().errorCode(), "");
            String words = Objects.requireNonNullElse(refusal.awsErrorDetails().errorMessage(), "");
            kind = kindOf(code, refusal.statusCode());
            reason = ("HTTP " + refusal.statusCode() + " " + code + (words.isEmpty() ? "" : ": " + words)).strip();
        }
        S3Fault fault = new S3Fault(kind, "cannot " + action + " " + address + ": " + reason);
        fault.initCause(cause);
        return fault;
    }

    /** The code comes first, because completing a multipart upload can fail with status 200. */
    private static Kind kindOf(String code, int status) {
        return switch (code) {
            case "PreconditionFailed", "ConditionalRequestConflict", "NoSuchUpload", "InvalidPart" -> Kind.CONFLICT;
            case "InvalidObjectState" -> Kind.ARCHIVED;
            case "NoSuchBucket", "KeyTooLongError", "InvalidBucketName" -> Kind.FORBIDDEN;
            default ->
                switch (status) {
                    case 403 -> Kind.FORBIDDEN;
                    case 404 -> Kind.MISSING;
                    case 409, 412 -> Kind.CONFLICT;
                    default -> Kind.PASSING;
                };
        };
    }

    /** For a call on an object that was there a moment ago: if it has gone, another writer came between. */
    S3Fault missingAsConflict() {
        return kind == Kind.MISSING ? new S3Fault(Kind.CONFLICT, String.valueOf(getMessage())) : this;
    }

    public Kind kind() {
        return kind;
    }
}
