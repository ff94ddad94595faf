package io.gridmate.pipeline.upload;

import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.Redo;
import io.gridmate.pipeline.analysis.SolverPool;
import io.gridmate.pipeline.s3.ObjectInfo;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.upload.KeyOutcome.Status;
import java.io.IOException;
import java.util.Optional;

/** Gives uploaded keys their results. Safe to call for one key from any number of workers, in any order. */
public record UploadPipeline(
        S3Objects s3, UploadLayout layout, Options options, SolverPool solvers, Announcer announcer) {
    /** Brings a key's result up to its newest content and options, and announces it. A service fault is thrown. */
    public KeyOutcome process(KeyRequest request, Deadline deadline) throws IOException {
        if (request.decoded().isPresent() && exists(request.decoded().get())) {
            // If both keys exist, the event may be for either, and looking at one too many does no harm.
            KeyOutcome outcome = process(request.decoded().get(), request, deadline);
            if (!exists(request.address())) {
                return outcome;
            }
        }
        return process(request.address(), request, deadline);
    }

    private KeyOutcome process(S3Address source, KeyRequest request, Deadline deadline) throws IOException {
        Optional<KeyOutcome> objection = objectionTo(source);
        return objection.isPresent() ? objection.get() : new ResultUpdate(this, source, request, deadline).run();
    }

    /** What {@link #process} would do with the key. It writes and announces nothing. */
    public KeyOutcome preview(S3Address source, Redo redo) throws IOException {
        Optional<KeyOutcome> objection = objectionTo(source);
        if (objection.isPresent()) {
            return objection.get();
        }
        return new KeyOutcome(
                new ResultUpdate(this, source, new KeyRequest(source, 0, redo), Deadline.never()).preview(),
                "it is a dry run");
    }

    /** Whether the object at a key's result address is a result of ours whose source is gone. */
    public boolean isOrphan(S3Address source) throws IOException {
        return !exists(source)
                && s3.head(layout.resultOf(source))
                        .flatMap(ResultMetadata::on)
                        .filter(made -> made.bucket().equals(source.bucket()))
                        .isPresent();
    }

    /** Deletes the key's result if it is an orphan, and returns whether it did. */
    public boolean prune(S3Address source, Deadline deadline) throws IOException {
        if (!isOrphan(source)) {
            return false;
        }
        s3.delete(layout.resultOf(source));
        if (exists(source)) { // It was uploaded again just now, and its worker may have accepted the old result.
            process(new KeyRequest(source, 0, Redo.CHANGED), deadline);
            return false;
        }
        return true;
    }

    private Optional<KeyOutcome> objectionTo(S3Address source) throws IOException {
        if (source.key().endsWith("/") && s3.head(source).map(ObjectInfo::size).orElse(0L) == 0) {
            return Optional.of(new KeyOutcome(Status.PASSED_OVER, "it is a folder marker"));
        }
        return layout.objectionTo(source);
    }

    private boolean exists(S3Address source) throws IOException {
        return !source.key().isEmpty()
                && source.keyBytes() <= S3Address.MAX_KEY_BYTES
                && s3.head(source).isPresent();
    }
}
