package io.gridmate.cli.internal.stack;

import io.gridmate.formats.Counts;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.s3.ObjectInfo;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.s3.UploadStream;
import io.gridmate.pipeline.s3.WriteCondition;
import io.gridmate.pipeline.upload.KeyOutcome;
import io.gridmate.pipeline.upload.ResultLookup;
import io.gridmate.pipeline.upload.ResultState;
import io.gridmate.pipeline.upload.UploadLayout;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;

/** A user's side of the upload pipeline: sends a file to the Boards bucket, and fetches its result. */
record Uploads(S3Objects s3, UploadLayout layout) {
    /** A file as the Boards bucket held it just after it was sent. */
    record Sent(String key, ObjectInfo object) {
        boolean isSameAs(ObjectInfo other) {
            return object.etag().equals(other.etag()) && object.metadata().equals(other.metadata());
        }
    }

    S3Address address(String key) {
        return new S3Address(layout.boardsBucket(), key);
    }

    /** Why the stack would give this key no result. */
    Optional<String> objectionTo(String key) {
        return layout.objectionTo(address(key)).map(KeyOutcome::reason);
    }

    Sent send(String key, InputStream content, Options options, WriteCondition condition) throws IOException {
        try (UploadStream upload = s3.create(
                address(key), "application/octet-stream", layout.metadata().write(options), condition)) {
            content.transferTo(upload);
            upload.commit();
        }
        return new Sent(key, s3.head(address(key)).orElseThrow(() -> replaced(key)));
    }

    /** Waits for the file's result and copies its records. Empty if there is none when the time is up. */
    Optional<Counts> copyResult(Sent sent, Polling polling, OutputStream records) throws IOException {
        ResultLookup results = new ResultLookup(s3, layout);
        Optional<ResultState> settled = polling.await(
                () -> Optional.of(results.find(sent.key())).filter(now -> now.kind() != ResultState.Kind.PENDING));
        if (settled.isEmpty()) {
            return Optional.empty();
        }
        ResultState state = settled.get();
        try (InputStream result = s3.open(state.result()).orElseThrow(() -> replaced(sent.key()))) {
            // A result can be current for someone else's later upload.
            if (state.counts().isEmpty()
                    || s3.head(address(sent.key())).filter(sent::isSameAs).isEmpty()) {
                throw replaced(sent.key());
            }
            result.transferTo(records);
        }
        return state.counts();
    }

    private IOException replaced(String key) {
        return new IOException(address(key) + " was replaced or deleted before its result could be read");
    }
}
