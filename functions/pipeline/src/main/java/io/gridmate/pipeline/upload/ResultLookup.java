package io.gridmate.pipeline.upload;

import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.Deadline;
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
        S3Address source = layout.upload(key);
        S3Address result = layout.resultOf(source);
        Optional<KeyOutcome> objection = layout.objectionTo(source);
        if (objection.isPresent() && objection.get().status() == KeyOutcome.Status.PASSED_OVER) {
            return new ResultState(Kind.PASSED_OVER, result, objection.get().reason());
        }
        Optional<ObjectInfo> content = s3.head(source);
        if (content.isEmpty()) {
            return objection.isPresent()
                    ? new ResultState(Kind.REFUSED, result, objection.get().reason())
                    : new ResultState(Kind.MISSING, result, "there is no such object");
        } else if (key.endsWith("/") && content.get().size() == 0) {
            return new ResultState(Kind.PASSED_OVER, result, "it is a folder marker");
        } else if (objection.isPresent()) {
            return new ResultState(Kind.FAILED, result, objection.get().reason());
        }
        Optional<ObjectInfo> stored = s3.head(result);
        Optional<AnalyzedFile> current = isResultOf(source, content.get(), stored)
                ? AnalyzedFile.stored(s3, source, result, stored.orElseThrow(), Deadline.never())
                : Optional.empty();
        if (current.isPresent()) {
            return new ResultState(Kind.CURRENT, result, current.map(AnalyzedFile::counts), "");
        }
        String pending = stored.isEmpty() ? "it has no result yet" : "its result is for other content or options";
        return new FailureNotes(s3, layout)
                .find(source, content.get())
                .map(note -> new ResultState(Kind.FAILED, result, note.reason()))
                .orElse(new ResultState(Kind.PENDING, result, pending));
    }

    boolean isResultOf(S3Address source, ObjectInfo content, Optional<ObjectInfo> stored) {
        Optional<ResultMetadata> made = stored.flatMap(ResultMetadata::on);
        String fingerprint =
                made.flatMap(known -> known.get(ResultMetadata.FINGERPRINT)).orElse("");
        return ResultMetadata.of(source, content, layout.metadata(), Options.defaults(), fingerprint)
                .matches(made);
    }
}
