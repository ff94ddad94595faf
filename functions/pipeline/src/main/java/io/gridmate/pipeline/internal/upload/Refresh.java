package io.gridmate.pipeline.internal.upload;

import io.gridmate.formats.Counts;
import io.gridmate.pipeline.internal.analysis.FileAnalyzer;
import io.gridmate.pipeline.internal.bulk.Redo;
import io.gridmate.pipeline.internal.s3.ObjectBody;
import io.gridmate.pipeline.internal.s3.ObjectInfo;
import io.gridmate.pipeline.internal.s3.S3Address;
import io.gridmate.pipeline.internal.s3.S3Fault;
import io.gridmate.pipeline.internal.s3.S3Objects;
import io.gridmate.pipeline.internal.s3.UploadStream;
import io.gridmate.pipeline.internal.s3.WriteCondition;
import io.gridmate.pipeline.internal.upload.Outcome.Status;
import java.io.IOException;
import java.util.Optional;

/**
 * One worker's pursuit of a current result for one key, against other workers and new uploads.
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
 * write, rule 3 a replacement staged earlier, and rule 2 one staged later.
 */
final class Refresh {
    private static final int MAX_ROUNDS = 10;
    private static final String CONTENT_TYPE = "application/x-ndjson";

    /** A round that lost a race has no outcome, and the next one starts afresh. */
    private static final Optional<Outcome> GO_ROUND = Optional.empty();

    private final UploadPipeline pipeline;
    private final S3Objects s3;
    private final S3Address source;
    private final S3Address result;
    private final Deadline deadline;
    private Redo redo;
    private Optional<Receipt> ownWork = Optional.empty();

    Refresh(UploadPipeline pipeline, S3Address source, Redo redo, Deadline deadline) {
        this.pipeline = pipeline;
        this.s3 = pipeline.s3();
        this.source = source;
        this.result = pipeline.layout().resultOf(source);
        this.redo = redo;
        this.deadline = deadline;
    }

    Outcome run() throws IOException {
        for (int round = 0; round < MAX_ROUNDS; round++) {
            try {
                Optional<Outcome> outcome = round();
                if (outcome.isPresent()) {
                    return outcome.get();
                }
            } catch (S3Fault fault) {
                if (fault.kind() != S3Fault.Kind.CONFLICT) {
                    throw fault;
                }
            }
            deadline.check();
        }
        throw new IOException(source + " or its result changed under " + MAX_ROUNDS + " tries in a row");
    }

    private Optional<Outcome> round() throws IOException {
        Optional<ObjectInfo> old = s3.head(result);
        if (old.isPresent() && redo == Redo.CHANGED) {
            Optional<Stamp> wanted = stampOfSource();
            if (wanted.isEmpty()) {
                return missing(old);
            } else if (wanted.get().matches(Stamp.on(old.get()))) {
                return accept(wanted.get());
            }
        }
        Optional<ObjectBody> content = s3.open(source);
        if (content.isEmpty()) {
            return missing(old);
        }
        try (ObjectBody body = content.get()) {
            return old.isPresent() ? replace(old.get(), body) : create(body);
        }
    }

    private Optional<Outcome> create(ObjectBody body) throws IOException {
        Stamp stamp = stampOf(body.info());
        Receipt receipt;
        try (UploadStream upload = s3.create(result, CONTENT_TYPE, stamp.toMetadata(), WriteCondition.ABSENT)) {
            receipt = analyze(body, stamp, upload);
            commit(upload);
        }
        return stamp.matches(stampOfSource()) ? announce(Status.ANALYZED, receipt) : GO_ROUND;
    }

    private Optional<Outcome> replace(ObjectInfo old, ObjectBody body) throws IOException {
        Stamp stamp = stampOf(body.info());
        try (UploadStream upload = s3.create(result, CONTENT_TYPE, stamp.toMetadata(), WriteCondition.replacing(old))) {
            analyze(body, stamp, upload);
            upload.stage();
            if (stamp.matches(stampOfSource())) {
                commit(upload);
                return accept(stamp);
            }
        }
        return GO_ROUND;
    }

    private Receipt analyze(ObjectBody body, Stamp stamp, UploadStream upload) throws IOException {
        FileAnalyzer analyzer = pipeline.analyzer().forMetadata(body.info().metadata());
        Counts tally = analyzer.analyze(source.key(), deadline.guard(body), deadline.guard(upload));
        body.requireIntact();
        deadline.check(); // Like a cut body, running out of time must not pass for bad content.
        upload.addLateMetadata(StoredCounts.toMetadata(tally));
        ownWork = Optional.of(new Receipt(source, stamp, result, tally));
        return ownWork.get();
    }

    private void commit(UploadStream upload) throws S3Fault {
        upload.commit();
        redo = Redo.CHANGED;
    }

    private Optional<Outcome> accept(Stamp wanted) throws IOException {
        for (String rival : s3.uploadsTo(result)) {
            s3.abort(result, rival);
        }
        Optional<ObjectInfo> stored = s3.head(result);
        if (stored.isEmpty() || !wanted.matches(Stamp.on(stored.get()))) {
            return GO_ROUND;
        } else if (wanted.matches(ownWork.map(Receipt::stamp))) {
            return announce(Status.ANALYZED, ownWork.orElseThrow());
        }
        // Its writer may have died before announcing it, and nobody can tell.
        Optional<Receipt> receipt = receiptOf(stored.get(), wanted);
        return receipt.isPresent() ? announce(Status.UNCHANGED, receipt.get()) : GO_ROUND;
    }

    /** A result outlives its source, and is owed its event all the same. */
    private Optional<Outcome> missing(Optional<ObjectInfo> old) throws IOException {
        Optional<Stamp> stamp = old.flatMap(Stamp::on);
        Optional<Receipt> receipt = stamp.isPresent() ? receiptOf(old.orElseThrow(), stamp.get()) : Optional.empty();
        if (receipt.isPresent()) {
            pipeline.announcer().announce(receipt.get());
        }
        return Optional.of(new Outcome.NoResult(Status.MISSING, "there is no such object"));
    }

    /** Empty if the result changed while it was being looked at. */
    private Optional<Receipt> receiptOf(ObjectInfo stored, Stamp stamp) throws IOException {
        Optional<Counts> tally = StoredCounts.on(stored);
        Optional<ObjectBody> records = tally.isEmpty() ? s3.open(result) : Optional.empty();
        if (records.isPresent()) {
            try (ObjectBody body = records.get()) {
                if (stamp.matches(Stamp.on(body.info()))) {
                    tally = Optional.of(StoredCounts.recount(deadline.guard(body), result.toString()));
                }
            }
        }
        return tally.map(counts -> new Receipt(source, stamp, result, counts));
    }

    private Optional<Outcome> announce(Status status, Receipt receipt) throws IOException {
        pipeline.announcer().announce(receipt);
        return Optional.of(new Outcome.Stored(status, receipt));
    }

    private Optional<Stamp> stampOfSource() throws S3Fault {
        return s3.head(source).map(this::stampOf);
    }

    private Stamp stampOf(ObjectInfo content) {
        String fingerprint = pipeline.analyzer().forMetadata(content.metadata()).fingerprint();
        return new Stamp(source.bucket(), content.etag(), content.version(), fingerprint);
    }
}
