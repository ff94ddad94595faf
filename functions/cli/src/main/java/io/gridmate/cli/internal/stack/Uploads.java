package io.gridmate.cli.internal.stack;

import io.gridmate.pipeline.s3.ObjectInfo;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.s3.WriteCondition;
import io.gridmate.pipeline.upload.AnalyzedFile;
import io.gridmate.pipeline.upload.KeyOutcome;
import io.gridmate.pipeline.upload.ResultLookup;
import io.gridmate.pipeline.upload.UploadLayout;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;

/** A user's side of the upload pipeline: sends a file to the Boards bucket, and fetches its result. */
record Uploads(S3Objects s3, UploadLayout layout) {
    /** A file as the Boards bucket held it just after it was sent. */
    record Sent(String key, ObjectInfo object) {
        boolean isSameAs(ObjectInfo other) {
            return object.etag().equals(other.etag()) && object.metadata().equals(other.metadata());
        }
    }

    /** Why the stack would give this key no result. */
    Optional<String> objectionTo(String key) {
        return layout.objectionTo(layout.upload(key)).map(KeyOutcome::reason);
    }

    Sent send(String key, InputStream content, Map<String, String> metadata, WriteCondition condition)
            throws IOException {
        s3.create(layout.upload(key), "application/octet-stream", metadata, condition)
                .commit(content);
        return new Sent(key, s3.head(layout.upload(key)).orElseThrow(() -> replaced(key)));
    }

    /** Waits for the file's outcome, and copies its records if it has a result. Empty if the time is up first. */
    Optional<KeyOutcome> copyResult(Sent sent, Polling polling, OutputStream records) throws IOException {
        ResultLookup results = new ResultLookup(s3, layout);
        Optional<KeyOutcome> settled = polling.await(() -> Optional.of(results.find(sent.key()))
                .filter(now -> !now.status().needsAnotherTry()));
        if (settled.isEmpty() || settled.get().status() == KeyOutcome.Status.FAILED) {
            return settled;
        }
        AnalyzedFile file = settled.get().result().orElseThrow(() -> replaced(sent.key()));
        try (InputStream result = s3.open(file.address()).orElseThrow(() -> replaced(sent.key()))) {
            // A result can be current for someone else's later upload.
            if (s3.head(file.source()).filter(sent::isSameAs).isEmpty()) {
                throw replaced(sent.key());
            }
            result.transferTo(records);
        }
        return settled;
    }

    private IOException replaced(String key) {
        return new IOException(layout.upload(key) + " was replaced or deleted before its result could be read");
    }
}
