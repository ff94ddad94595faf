package io.gridmate.pipeline.upload;

import io.gridmate.formats.Counts;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Address;

/** Says that a result is stored, which content it is for, and what it holds. */
public record AnalyzedFile(S3Address source, ResultMetadata metadata, S3Address address, Counts counts) {
    /** The public form: an event's detail, and the reply to a direct invocation. */
    public Json toJson() {
        return Json.object()
                .with(
                        "source",
                        toJson(source)
                                .with("etag", metadata.etag())
                                .with("versionId", metadata.version())
                                .with("options", metadata.options()))
                .with("result", toJson(address).with("fingerprint", metadata.fingerprint()))
                .with("counts", withCounts(Json.object(), counts));
    }

    public static Json withCounts(Json json, Counts counts) {
        return json.with("boards", counts.boards())
                .with("first", counts.first())
                .with("second", counts.second())
                .with("rejected", counts.rejected());
    }

    static Json toJson(S3Address address) {
        return Json.object().with("bucket", address.bucket()).with("key", address.key());
    }
}
