package io.gridmate.pipeline.upload;

import io.gridmate.formats.Counts;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.StoredFileReader;
import io.gridmate.pipeline.s3.ObjectBody;
import io.gridmate.pipeline.s3.ObjectInfo;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.upload.ResultState.Kind;
import java.io.IOException;
import java.util.Optional;

/** Tells whether an upload's result is current, from outside the function: without knowing its heap or its release. */
public record ResultLookup(S3Objects s3, UploadLayout layout) {
    /** Looks up a key of the Boards bucket. */
    public ResultState find(String key) throws IOException {
        S3Address source = new S3Address(layout.boardsBucket(), key);
        S3Address result = layout.resultOf(source);
        Optional<KeyOutcome> objection = layout.objectionTo(source);
        if (objection.isPresent()) {
            Kind kind = objection.get().status() == KeyOutcome.Status.REFUSED ? Kind.REFUSED : Kind.PASSED_OVER;
            return new ResultState(
                    kind, result, Optional.empty(), objection.get().reason());
        }
        Optional<ObjectInfo> content = key.isEmpty() ? Optional.empty() : s3.head(source);
        if (content.isEmpty()) {
            return new ResultState(Kind.MISSING, result, Optional.empty(), "there is no such object");
        } else if (key.endsWith("/") && content.get().size() == 0) {
            return new ResultState(Kind.PASSED_OVER, result, Optional.empty(), "it is a folder marker");
        }
        Optional<ObjectInfo> stored = s3.head(result);
        if (stored.isEmpty()
                || ResultMetadata.countsOn(stored.get()).isPresent()
                || staleness(stored.get(), content.get()).isPresent()) {
            return judge(result, stored, content.get(), stored.flatMap(ResultMetadata::countsOn));
        }
        // A large result has no counts in its metadata. It is judged again, since it may be replaced before it is
        // opened.
        Optional<ObjectBody> opened = s3.open(result);
        if (opened.isEmpty()) {
            return judge(result, Optional.empty(), content.get(), Optional.empty());
        }
        try (ObjectBody records = opened.get()) {
            Counts counts = StoredFileReader.recount(records, result.toString(), Deadline.never(), summary -> {});
            return judge(result, Optional.of(records.info()), content.get(), Optional.of(counts));
        }
    }

    private ResultState judge(
            S3Address result, Optional<ObjectInfo> stored, ObjectInfo content, Optional<Counts> counts) {
        Optional<String> reason =
                stored.isEmpty() ? Optional.of("it has no result yet") : staleness(stored.get(), content);
        return reason.isPresent()
                ? new ResultState(Kind.PENDING, result, Optional.empty(), reason.get())
                : new ResultState(Kind.CURRENT, result, counts, "");
    }

    /** Why the result is not for this content, if it is not. */
    private Optional<String> staleness(ObjectInfo result, ObjectInfo content) {
        Optional<ResultMetadata> made = ResultMetadata.on(result)
                .filter(known -> known.bucket().equals(layout.boardsBucket())
                        && known.etag().equals(content.etag())
                        && known.version().equals(content.version()));
        if (made.isEmpty()) {
            return Optional.of("its result is for other content");
        }
        String options = ResultMetadata.describe(layout.metadata(), content.metadata(), Options.defaults());
        return made.get().options().equals(Optional.of(options))
                ? Optional.empty()
                : Optional.of("its result is for other options");
    }
}
