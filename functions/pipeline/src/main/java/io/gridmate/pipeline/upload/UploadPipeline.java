package io.gridmate.pipeline.upload;

import io.gridmate.formats.EnumWords;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.Redo;
import io.gridmate.pipeline.analysis.SolverPool;
import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.ObjectInfo;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.upload.KeyOutcome.Status;
import java.io.IOException;
import java.util.Optional;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IORunnable;

/** Gives uploaded keys their results. Safe to call for one key from any number of workers, in any order. */
public record UploadPipeline(
        S3Objects s3, UploadLayout layout, Options options, SolverPool solvers, Announcer announcer) {
    /** Begins the correlation id of {@code doctor}'s upload and the name of its job, whose events are no ordinary ones. */
    public static final String PROBE = "gridmate-doctor-";

    /** Tells other systems what became of an upload. It returns only once the event has been accepted. */
    public interface Announcer {
        void announce(String type, Json detail, Deadline deadline) throws IOException;
    }

    /**
     * Brings a key's result up to its newest content and options, and announces it. A fault that cannot pass by itself is
     * announced too. Any other is thrown.
     */
    public KeyOutcome process(KeyRequest request, Deadline deadline) throws IOException {
        return forEachReading(request, source -> process(source, request, deadline));
    }

    /** Ends the work on a key that has had all its tries. If the last one did leave a result, it announces that. */
    public KeyOutcome giveUp(KeyRequest request, String reason, Deadline deadline) throws IOException {
        return forEachReading(request, source -> {
            Optional<ObjectInfo> upload = lookAt(source);
            return upload.isEmpty() || preview(source, Redo.CHANGED).status() != Status.ANALYZED
                    ? process(source, new KeyRequest(source, 0, Redo.CHANGED), deadline)
                    : fail(source, upload, "out-of-tries", reason, deadline);
        });
    }

    private KeyOutcome forEachReading(KeyRequest request, IOFunction<S3Address, KeyOutcome> work) throws IOException {
        if (request.decoded().isPresent() && lookAt(request.decoded().get()).isPresent()) {
            // If both keys exist, the event may be for either, and looking at one too many does no harm.
            KeyOutcome outcome = work.apply(request.decoded().get());
            if (lookAt(request.address()).isEmpty()) {
                return outcome;
            }
        }
        return work.apply(request.address());
    }

    /** A failed try does not tell which upload it met. So a second follows, after a look at the one that will be blamed. */
    private KeyOutcome process(S3Address source, KeyRequest request, Deadline deadline) throws IOException {
        try {
            return attempt(source, request, deadline);
        } catch (WorkFault fault) {
            throwIfPassing(fault);
        }
        Optional<ObjectInfo> upload = lookAt(source);
        try {
            return attempt(source, request, deadline);
        } catch (WorkFault fault) {
            throwIfPassing(fault);
            return fail(source, upload, EnumWords.word(fault.kind()), String.valueOf(fault.getMessage()), deadline);
        }
    }

    private KeyOutcome attempt(S3Address source, KeyRequest request, Deadline deadline) throws IOException {
        Optional<KeyOutcome> objection = objectionTo(source);
        if (objection.isPresent() && objection.get().status().isFailure()) {
            throw WorkFault.Kind.BAD_REQUEST.because(objection.get().reason());
        }
        try {
            return objection.isPresent() ? objection.get() : new ResultUpdate(this, source, request, deadline).run();
        } catch (RuntimeException | VirtualMachineError thrown) {
            throw WorkFault.ofOneFile(thrown);
        }
    }

    /** The fault may be the very right that the note or the event needs. Then the other is still made. */
    private KeyOutcome fail(
            S3Address source, Optional<ObjectInfo> upload, String code, String reason, Deadline deadline)
            throws IOException {
        Json detail = upload.map(known -> ResultMetadata.of(source, known, layout.metadata(), Options.defaults(), "")
                        .toJson(source))
                .orElse(Json.object("source", AnalyzedFile.toJson(source)))
                .with("error", Json.object("code", code).with("message", reason));
        unlessForbidden(() -> new FailureNotes(s3, layout).write(source, upload, detail));
        Optional<ObjectInfo> stored = lookAt(layout.resultOf(source));
        if (upload.isEmpty() || !layout.isResultOf(source, upload.get(), stored)) {
            unlessForbidden(() -> announcer.announce("File Failed", detail, deadline));
        }
        return new KeyOutcome(Status.FAILED, reason);
    }

    /** What {@link #process} would do with the key. It writes and announces nothing. */
    public KeyOutcome preview(S3Address source, Redo redo) throws IOException {
        Optional<KeyOutcome> objection = objectionTo(source);
        if (objection.isPresent()) {
            return objection.get();
        }
        ResultUpdate update = new ResultUpdate(this, source, new KeyRequest(source, 0, redo), Deadline.never());
        return new KeyOutcome(update.preview(), "it is a dry run");
    }

    /** Whether the object at a key's result address is a result of ours whose source is gone. */
    public boolean isOrphan(S3Address source) throws IOException {
        return s3.head(source).isEmpty()
                && s3.head(layout.resultOf(source))
                        .flatMap(ResultMetadata::on)
                        .flatMap(made -> made.get(ResultMetadata.BUCKET))
                        .equals(Optional.of(source.bucket()));
    }

    /** Deletes the key's result if it is an orphan, and returns whether it did. */
    public boolean prune(S3Address source) throws IOException {
        if (!isOrphan(source)) {
            return false;
        }
        s3.delete(layout.resultOf(source));
        boolean back = s3.head(source).isPresent();
        if (back) { // It was uploaded again just now, and its worker may have accepted the old result.
            process(new KeyRequest(source, 0, Redo.CHANGED), Deadline.never());
        }
        return !back;
    }

    private Optional<KeyOutcome> objectionTo(S3Address source) throws IOException {
        boolean marker = source.key().endsWith("/")
                && s3.head(source).map(ObjectInfo::size).orElse(0L) == 0;
        return marker ? Optional.of(KeyOutcome.FOLDER_MARKER) : layout.objectionTo(source);
    }

    /** Empty also if the function may not look. */
    private Optional<ObjectInfo> lookAt(S3Address object) throws IOException {
        try {
            return object.isInDirectoryBucket() ? Optional.empty() : s3.head(object);
        } catch (WorkFault fault) {
            fault.throwUnless(WorkFault.Kind.FORBIDDEN);
            return Optional.empty();
        }
    }

    private static void unlessForbidden(IORunnable call) throws IOException {
        try {
            call.run();
        } catch (WorkFault fault) {
            fault.throwUnless(WorkFault.Kind.FORBIDDEN);
        }
    }

    private static void throwIfPassing(WorkFault fault) throws WorkFault {
        if (fault.isPassing()) {
            throw fault;
        }
    }
}
