package io.gridmate.pipeline.upload;

import io.gridmate.formats.Counts;
import io.gridmate.pipeline.analysis.Deadline;
import io.gridmate.pipeline.analysis.StoredFileReader;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.ObjectBody;
import io.gridmate.pipeline.s3.ObjectInfo;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.S3Objects;
import java.io.IOException;
import java.util.Optional;

/** Says that a result is stored, which content it is for, and what it holds. */
public record AnalyzedFile(S3Address source, ResultMetadata metadata, S3Address address, Counts counts) {
    /** Empty if the object is no result of ours, or changed while it was being looked at. */
    static Optional<AnalyzedFile> stored(
            S3Objects s3, S3Address source, S3Address result, ObjectInfo stored, Deadline deadline) throws IOException {
        Optional<ResultMetadata> made = ResultMetadata.on(stored);
        Optional<Counts> counts = ResultMetadata.countsOn(stored);
        if (made.isPresent() && counts.isEmpty()) {
            try (ObjectBody body = s3.open(result).orElse(null)) {
                if (body != null && made.get().matches(ResultMetadata.on(body.info()))) {
                    counts = Optional.of(StoredFileReader.recount(body, result.toString(), deadline, summary -> {}));
                }
            }
        }
        return counts.flatMap(known -> made.map(metadata -> new AnalyzedFile(source, metadata, result, known)));
    }

    /** The public form: an event's detail, and the reply to a direct invocation. */
    public Json toJson() {
        return metadata.toJson(source)
                .with("result", toJson(address).with("fingerprint", metadata.get(ResultMetadata.FINGERPRINT)))
                .with("counts", toJson(counts));
    }

    public static Json toJson(Counts counts) {
        return Json.object("boards", counts.boards())
                .with("first", counts.first())
                .with("second", counts.second())
                .with("rejected", counts.rejected());
    }

    static Json toJson(S3Address address) {
        return Json.object("bucket", address.bucket()).with("key", address.key());
    }
}
