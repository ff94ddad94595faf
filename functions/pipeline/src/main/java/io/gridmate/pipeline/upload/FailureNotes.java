package io.gridmate.pipeline.upload;

import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.Fingerprint;
import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.ObjectInfo;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.s3.WriteCondition;
import io.gridmate.pipeline.store.S3Store;
import io.gridmate.pipeline.store.SourceFile;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.IOBiConsumer;

/**
 * The details of the {@code File Failed} events, kept in the Results bucket so that anyone can tell a failed upload from a
 * pending one. A note is named after one upload of one key, and counts only while that upload is the newest and has no
 * result. So a late note can hide neither a result nor a newer failure, and nothing has to be deleted in time.
 */
public record FailureNotes(S3Objects s3, UploadLayout layout) {

    record Note(S3Address address, Instant written, S3Address source, String reason) {}

    /** @param upload empty if the function may not even look at it. The note then stands for every upload so far */
    void write(S3Address source, Optional<ObjectInfo> upload, Json detail) throws IOException {
        s3.writeJson(addressOf(source, upload), detail, WriteCondition.ALWAYS);
    }

    Optional<Note> find(S3Address source, ObjectInfo upload) throws IOException {
        Optional<Note> own = read(addressOf(source, Optional.of(upload)));
        return own.isPresent()
                ? own
                : read(addressOf(source, Optional.empty()))
                        .filter(note -> !note.written().isBefore(upload.modified()));
    }

    /** Gives the source and the reason of each upload that stands failed, in no order. */
    public void forEach(IOBiConsumer<S3Address, String> failed) throws IOException {
        for (SourceFile file : new S3Store(s3, layout.failureNotes()).list()) {
            Optional<Note> note = read(layout.failureNotes().plus(file.key()));
            if (note.isPresent() && counts(note.get())) {
                failed.accept(note.get().source(), note.get().reason());
            }
        }
    }

    /** Deletes the notes that no longer count, while there is time. It keeps those that a new failure may write again. */
    public void deleteOutdated(Deadline deadline) throws IOException {
        for (SourceFile file : new S3Store(s3, layout.failureNotes()).list()) {
            if (deadline.hasPassed()) {
                return;
            }
            Optional<Note> note = read(layout.failureNotes().plus(file.key()))
                    .filter(found -> !found.address().equals(addressOf(found.source(), Optional.empty())));
            if (note.isPresent() && !counts(note.get())) {
                s3.delete(note.get().address());
            }
        }
    }

    private boolean counts(Note note) throws IOException {
        try {
            Optional<ObjectInfo> upload = s3.head(note.source());
            return upload.isPresent()
                    && find(note.source(), upload.get()).equals(Optional.of(note))
                    && !layout.isResultOf(note.source(), upload.get(), s3.head(layout.resultOf(note.source())));
        } catch (WorkFault fault) {
            fault.throwUnless(WorkFault.Kind.FORBIDDEN);
            return true; // Nothing shows that it has been mended.
        }
    }

    private Optional<Note> read(S3Address address) throws IOException {
        return s3.readJson(address).map(note -> {
            Json source = note.json().get("source");
            String reason = note.json().get("error", "message").text();
            S3Address object =
                    new S3Address(source.get("bucket").text(), source.get("key").text());
            return new Note(address, note.info().modified(), object, reason);
        });
    }

    /** A digest, because the key may be too long to add to. The time tells two uploads of the same bytes apart. */
    private S3Address addressOf(S3Address source, Optional<ObjectInfo> upload) {
        List<Object> identity = upload.map(known -> List.<Object>of(
                        known.etag(),
                        known.version().orElse(""),
                        known.modified(),
                        layout.metadata().describe(known.metadata())))
                .orElse(List.of());
        return layout.failureNotes()
                .plus(Fingerprint.of(identity + " " + source).hex() + ".json");
    }
}
