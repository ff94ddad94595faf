package io.gridmate.pipeline.internal.upload;

import io.gridmate.formats.Result;
import io.gridmate.pipeline.internal.s3.S3Address;
import io.gridmate.pipeline.internal.upload.KeyOutcome.Status;
import java.util.Optional;

/** Where results go, and which keys have none. */
public record UploadLayout(String boardsBucket, String resultsBucket) {
    /** Holds the results for every bucket but the Boards bucket, which is why no upload may use it. */
    public static final String OTHER_BUCKETS = "_buckets/";

    public S3Address resultOf(S3Address source) {
        String folder = source.bucket().equals(boardsBucket) ? "" : OTHER_BUCKETS + source.bucket() + "/";
        return new S3Address(resultsBucket, folder + source.key() + Result.FILE_SUFFIX);
    }

    /** Why this key gets no result, where its name alone says so. */
    public Optional<KeyOutcome> objectionTo(S3Address source) {
        boolean uploaded = source.bucket().equals(boardsBucket);
        int resultBytes = resultOf(source).keyBytes();
        if (source.key().endsWith(Result.FILE_SUFFIX)
                || (!uploaded && source.bucket().equals(resultsBucket))) {
            return Optional.of(new KeyOutcome(Status.PASSED_OVER, "it is Gridmate's own output"));
        } else if (uploaded && source.key().startsWith(OTHER_BUCKETS)) {
            return Optional.of(new KeyOutcome(
                    Status.REFUSED, "the prefix " + OTHER_BUCKETS + " is reserved for the results of other buckets"));
        } else if (resultBytes > S3Address.MAX_KEY_BYTES) {
            return Optional.of(new KeyOutcome(
                    Status.REFUSED,
                    "the key is too long: its result's would have " + resultBytes + " bytes, and S3 allows "
                            + S3Address.MAX_KEY_BYTES));
        }
        return Optional.empty();
    }
}
