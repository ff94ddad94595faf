package io.gridmate.pipeline.s3;

import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.analysis.WorkFault.Kind;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.exception.SdkException;

/** Makes a call to S3, and sorts whatever is left of a failure after the SDK's own retries. */
final class S3Calls {
    private S3Calls() {}

    /** The action completes "cannot" in the message. */
    static <T> T call(String action, S3Address address, Supplier<T> call) throws WorkFault {
        try {
            return call.get();
        } catch (SdkException cause) {
            Kind kind = Kind.SERVICE;
            String reason = String.valueOf(cause.getMessage());
            if (cause instanceof AwsServiceException refusal && refusal.awsErrorDetails() != null) {
                String code = Objects.toString(refusal.awsErrorDetails().errorCode(), "");
                String words = Objects.toString(refusal.awsErrorDetails().errorMessage(), "");
                kind = kindOf(code, refusal.statusCode());
                reason = ("HTTP " + refusal.statusCode() + " " + code + (words.isEmpty() ? "" : ": " + words)).strip();
            }
            throw kind.because("cannot " + action + " " + address + ": " + reason, cause);
        }
    }

    /** Empty if the call fails in the way that is expected. */
    static <T> Optional<T> unless(Kind expected, String action, S3Address address, Supplier<T> call) throws WorkFault {
        try {
            return Optional.of(call(action, address, call));
        } catch (WorkFault fault) {
            fault.throwUnless(expected);
            return Optional.empty();
        }
    }

    /** For an object that was there a moment ago: if it has gone, another writer came between. */
    static <T> T onExisting(String action, S3Address address, Supplier<T> call) throws WorkFault {
        return unless(Kind.MISSING, action, address, call)
                .orElseThrow(
                        () -> Kind.CONFLICT.because("cannot " + action + " " + address + ": it has gone meanwhile"));
    }

    /** The code comes first, because completing a multipart upload can fail with status 200. */
    private static Kind kindOf(String code, int status) {
        return switch (code) {
            case "PreconditionFailed", "ConditionalRequestConflict", "NoSuchUpload", "InvalidPart" -> Kind.CONFLICT;
            case "RequestTimeTooSkewed" -> Kind.SERVICE;
            case "InvalidObjectState" -> Kind.ARCHIVED;
            case "NoSuchBucket", "KeyTooLongError", "InvalidBucketName" -> Kind.FORBIDDEN;
            default ->
                switch (status) {
                    case 403 -> Kind.FORBIDDEN;
                    case 404 -> Kind.MISSING;
                    case 409, 412 -> Kind.CONFLICT;
                    default -> Kind.SERVICE;
                };
        };
    }
}
