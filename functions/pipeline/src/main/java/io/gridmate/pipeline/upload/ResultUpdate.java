package io.gridmate.pipeline.upload;

import io.gridmate.formats.Counts;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.FileAnalyzer;
import io.gridmate.pipeline.analysis.Redo;
import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.s3.ObjectBody;
import io.gridmate.pipeline.s3.ObjectInfo;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.s3.UploadStream;
import io.gridmate.pipeline.s3.WriteCondition;
import io.gridmate.pipeline.store.S3Store;
import io.gridmate.pipeline.upload.KeyOutcome.Status;
import java.io.IOException;
import java.util.Optional;

/**
 * Brings one key's result up to date, while other workers and new uploads may be doing the same.
 *
 * <p>Conditional writes stop most stale results, but not all: when the source goes from A to B and back, A's result has
 * its old ETag again, and a slow write of B's would pass. Its writer might die before noticing. So:
 *
 * <ol>
 *   <li>A first result is written only if there is none.
 *   <li>A replacement is staged as a multipart upload, and completed only if the source is unchanged after that.
 *   <li>Before accepting a result that it did not create, a worker aborts every staged upload and looks again.
 * </ol>
 *
 * Once the worker for the last upload has accepted a result, a stale write can no longer land: rule 1 stops a first
 * write, rule 3 a replacement staged earlier, and rule 2 one staged later. Rule 3 assumes that S3 lists a multipart
 * upload as soon as it has begun. If it did not, a stale result could stay only when its writer died just after writing.
 */
final class ResultUpdate {
    private static final int MAX_TRIES = 10;

    /** A try that lost a race has no outcome, and the next one starts afresh. */
    private static final Optional<KeyOutcome> TRY_AGAIN = Optional.empty();

    private final S3Objects s3;
    private final UploadPipeline.Announcer announcer;
    private final FileAnalyzer analyzer;
    private final S3Address source;
    private final S3Address result;
    private final Options called;
    private Redo redo;
    private Optional<AnalyzedFile> ownWork = Optional.empty();

    ResultUpdate(UploadPipeline pipeline, S3Address source, KeyRequest request, Deadline deadline) {
        this.s3 = pipeline.s3();
        this.announcer = pipeline.announcer();
        Options options = pipeline.options().overriddenBy(request.options());
        this.analyzer = new FileAnalyzer(options, pipeline.layout().metadata(), pipeline.solvers(), deadline);
        this.source = source;
        this.result = pipeline.layout().resultOf(source);
        this.called = request.options();
        this.redo = request.redo();
    }

    /** What {@link #run} would come to. */
    Status preview() throws IOException {
        Optional<ResultMetadata> wanted = wantedNow();
        if (wanted.isEmpty()) {
            return Status.MISSING;
        }
        boolean current =
                redo == Redo.CHANGED && wanted.get().matches(s3.head(result).flatMap(ResultMetadata::on));
        return current ? Status.UNCHANGED : Status.ANALYZED;
    }

    KeyOutcome run() throws IOException {
        for (int tries = 0; tries < MAX_TRIES; tries++) {
            try {
                Optional<KeyOutcome> outcome = tryOnce();
                if (outcome.isPresent()) {
                    return outcome.get();
                }
            } catch (WorkFault fault) {
                fault.throwUnless(WorkFault.Kind.CONFLICT);
            }
            analyzer.deadline().check();
        }
        throw new IOException(source + " or its result changed under " + MAX_TRIES + " tries in a row");
    }

    private Optional<KeyOutcome> tryOnce() throws IOException {
        Optional<ObjectInfo> old = s3.head(result);
        if (old.filter(S3Store::isLabelled).isPresent()) {
            throw WorkFault.Kind.BAD_REQUEST.because(result + " belongs to a job's output, and is never overwritten");
        }
        if (old.isPresent() && redo == Redo.CHANGED) {
            Optional<ResultMetadata> wanted = wantedNow();
            if (wanted.isEmpty()) {
                return missing(old);
            } else if (wanted.get().matches(ResultMetadata.on(old.get()))) {
                return accept(wanted.get());
            }
        }
        try (ObjectBody body = s3.open(source).orElse(null)) {
            return body == null ? missing(old) : write(body, old);
        }
    }

    private Optional<KeyOutcome> write(ObjectBody body, Optional<ObjectInfo> old) throws IOException {
        ResultMetadata made = wantedFor(body.info());
        WriteCondition condition = old.map(WriteCondition::replacing).orElse(WriteCondition.ABSENT); // Rule 1
        try (UploadStream upload = s3.create(result, "application/x-ndjson", made.entries(), condition)) {
            Counts counts = analyzer.analyze(source.key(), body.info().metadata(), body, upload, summary -> {});
            upload.addLateMetadata(ResultMetadata.ofCounts(counts));
            ownWork = Optional.of(new AnalyzedFile(source, made, result, counts));
            if (old.isPresent()) { // Rule 2
                upload.stage();
                if (!made.matches(wantedNow())) {
                    return TRY_AGAIN;
                }
            }
            upload.commit();
            redo = Redo.CHANGED;
        }
        if (old.isPresent()) {
            return accept(made);
        }
        return made.matches(wantedNow()) ? announce(Status.ANALYZED, ownWork) : TRY_AGAIN;
    }

    private Optional<KeyOutcome> accept(ResultMetadata wanted) throws IOException {
        s3.abortUploadsTo(result); // Rule 3

        Optional<ObjectInfo> stored = s3.head(result);
        if (stored.isEmpty() || !wanted.matches(ResultMetadata.on(stored.get()))) {
            return TRY_AGAIN;
        }
        // Another writer may have died before announcing its result, and nobody can tell.
        return wanted.matches(ownWork.map(AnalyzedFile::metadata))
                ? announce(Status.ANALYZED, ownWork)
                : announce(Status.UNCHANGED, describe(stored.get()));
    }

    /** A result outlives its source, and still needs its event. */
    private Optional<KeyOutcome> missing(Optional<ObjectInfo> old) throws IOException {
        if (old.isPresent()) {
            announce(Status.UNCHANGED, describe(old.get()));
        }
        return Optional.of(KeyOutcome.NO_OBJECT);
    }

    private Optional<AnalyzedFile> describe(ObjectInfo stored) throws IOException {
        return AnalyzedFile.stored(s3, source, result, stored, analyzer.deadline());
    }

    private Optional<KeyOutcome> announce(Status status, Optional<AnalyzedFile> stored) throws IOException {
        if (stored.isEmpty()) {
            return TRY_AGAIN;
        }
        announcer.announce("File Analyzed", stored.get().toJson(), analyzer.deadline());
        return Optional.of(new KeyOutcome(status, stored, ""));
    }

    private Optional<ResultMetadata> wantedNow() throws WorkFault {
        return s3.head(source).map(this::wantedFor);
    }

    private ResultMetadata wantedFor(ObjectInfo content) {
        String fingerprint = analyzer.fingerprint(content.metadata()).hex();
        return ResultMetadata.of(source, content, analyzer.metadataOptions(), called, fingerprint);
    }
}
