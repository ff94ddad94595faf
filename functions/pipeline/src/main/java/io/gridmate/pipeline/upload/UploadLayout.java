package io.gridmate.pipeline.upload;

import io.gridmate.formats.Options;
import io.gridmate.formats.Result;
import io.gridmate.pipeline.analysis.MetadataOptions;
import io.gridmate.pipeline.run.InputNames;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.upload.KeyOutcome.Status;
import java.util.Optional;

/**
 * Where results go, and which keys have none.
 *
 * @param keys options whose {@code include} and {@code exclude} choose the keys to analyze
 * @param metadata how an upload states its options
 */
public record UploadLayout(String boardsBucket, String resultsBucket, Options keys, MetadataOptions metadata) {
    /** Holds the results for every bucket but the Boards bucket, which is why no upload may use it. */
    public static final String OTHER_BUCKETS = "_buckets/";

    /** The prefix in the Results bucket that holds the results of the keys under this prefix. */
    public S3Address resultsUnder(S3Address prefix) {
        String folder = prefix.bucket().equals(boardsBucket) ? "" : OTHER_BUCKETS + prefix.bucket() + "/";
        return new S3Address(resultsBucket, folder + prefix.key());
    }

    public S3Address resultOf(S3Address source) {
        return resultsUnder(source).plus(Result.FILE_SUFFIX);
    }

    /** A key of the Boards bucket. */
    public S3Address upload(String key) {
        return new S3Address(boardsBucket, key);
    }

    /** Why this key gets no result, where its name alone says so. */
    public Optional<KeyOutcome> objectionTo(S3Address source) {
        boolean uploaded = source.bucket().equals(boardsBucket);
        int resultBytes = resultOf(source).keyBytes();
        if (source.key().endsWith(Result.FILE_SUFFIX)
                || (!uploaded && source.bucket().equals(resultsBucket))) {
            return Optional.of(new KeyOutcome(Status.PASSED_OVER, "it is Gridmate's own output"));
        } else if (!new InputNames(keys).test(source.key())) {
            boolean litter = !new InputNames(Options.defaults()).test(source.key());
            return Optional.of(new KeyOutcome(
                    Status.PASSED_OVER,
                    litter
                            ? "its name is one that systems and tools leave behind"
                            : "IncludeKeys or ExcludeKeys leaves it out"));
        } else if (source.isInDirectoryBucket()) {
            return Optional.of(new KeyOutcome(Status.REFUSED, S3Address.NO_DIRECTORY_BUCKETS));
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
