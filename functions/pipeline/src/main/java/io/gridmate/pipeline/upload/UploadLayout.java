package io.gridmate.pipeline.upload;

import static io.gridmate.pipeline.upload.KeyOutcome.Status.PASSED_OVER;
import static io.gridmate.pipeline.upload.KeyOutcome.Status.REFUSED;

import io.gridmate.formats.Options;
import io.gridmate.formats.Result;
import io.gridmate.pipeline.analysis.MetadataOptions;
import io.gridmate.pipeline.run.InputNames;
import io.gridmate.pipeline.s3.ObjectInfo;
import io.gridmate.pipeline.s3.S3Address;
import java.util.Optional;

/**
 * Where results go, and which keys have none.
 *
 * @param keys options whose {@code include} and {@code exclude} choose the keys to analyze
 * @param metadata how an upload states its options
 */
public record UploadLayout(String boardsBucket, String resultsBucket, Options keys, MetadataOptions metadata) {
    /** Holds the results for every bucket but the Boards bucket, which is why no upload may use it. */
    private static final String OTHER_BUCKETS = "_buckets/";

    /** Holds each job's working files. No bucket can be called {@code _jobs} or {@code _failed}, so no result lands there. */
    public S3Address jobs() {
        return new S3Address(resultsBucket, OTHER_BUCKETS + "_jobs/");
    }

    S3Address failureNotes() {
        return new S3Address(resultsBucket, OTHER_BUCKETS + "_failed/");
    }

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
        int bytes = resultOf(source).keyBytes();
        if (source.key().endsWith(Result.FILE_SUFFIX)
                || (!uploaded && source.bucket().equals(resultsBucket))) {
            return objection(PASSED_OVER, "it is Gridmate's own output");
        } else if (!new InputNames(keys).test(source.key())) {
            return new InputNames(Options.defaults()).test(source.key())
                    ? objection(PASSED_OVER, "IncludeKeys or ExcludeKeys leaves it out")
                    : objection(PASSED_OVER, "its name is one that systems and tools leave behind");
        } else if (source.isInDirectoryBucket()) {
            return objection(REFUSED, S3Address.NO_DIRECTORY_BUCKETS);
        } else if (uploaded && source.key().startsWith(OTHER_BUCKETS)) {
            return objection(REFUSED, "the prefix " + OTHER_BUCKETS + " is reserved for the results of other buckets");
        } else if (bytes > S3Address.MAX_KEY_BYTES) {
            String limit = bytes + " bytes, and S3 allows " + S3Address.MAX_KEY_BYTES;
            return objection(REFUSED, "the key is too long: its result's would have " + limit);
        }
        return Optional.empty();
    }

    private static Optional<KeyOutcome> objection(KeyOutcome.Status status, String reason) {
        return Optional.of(new KeyOutcome(status, reason));
    }

    /** Whether the stored object is the result of this content and its options, under whatever limits and release. */
    boolean isResultOf(S3Address source, ObjectInfo content, Optional<ObjectInfo> stored) {
        Optional<ResultMetadata> made = stored.flatMap(ResultMetadata::on);
        String fingerprint =
                made.flatMap(known -> known.get(ResultMetadata.FINGERPRINT)).orElse("");
        return ResultMetadata.of(source, content, metadata, Options.defaults(), fingerprint)
                .matches(made);
    }
}
