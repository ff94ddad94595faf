package io.gridmate.pipeline.internal.upload;

import io.gridmate.formats.Counts;
import io.gridmate.pipeline.internal.json.Json;
import io.gridmate.pipeline.internal.s3.S3Address;

/** Says that a result is stored, which content it is for, and what it holds. */
public record Receipt(S3Address source, Stamp stamp, S3Address result, Counts tally) {
    /** The public form: an event's detail, and the reply to a direct invocation. */
    public Json toJson() {
        Json counts = Json.object()
                .with("boards", tally.boards())
                .with("first", tally.first())
                .with("second", tally.second())
                .with("rejected", tally.rejected());
        return Json.object()
                .with("source", toJson(source).with("etag", stamp.etag()).with("versionId", stamp.version()))
                .with("result", toJson(result))
                .with("counts", counts);
    }

    public static Json toJson(S3Address address) {
        return Json.object().with("bucket", address.bucket()).with("key", address.key());
    }
}
