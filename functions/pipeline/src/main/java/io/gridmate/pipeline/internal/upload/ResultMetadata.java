package io.gridmate.pipeline.internal.upload;

import io.gridmate.formats.Counts;
import io.gridmate.pipeline.internal.s3.ObjectInfo;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToLongFunction;

/**
 * Everything that a result depends on, kept as its metadata. A result is current when this is what its
 * source would get now. The key is left out: it may not be ASCII, and the result's own key gives it.
 *
 * @param fingerprint stands for the options, limits and release
 */
public record ResultMetadata(String bucket, String etag, Optional<String> version, String fingerprint) {
    private static final String BUCKET = "source-bucket";
    private static final String ETAG = "source-etag";
    private static final String VERSION = "source-version";
    private static final String FINGERPRINT = "fingerprint";

    /** Empty for an object that something else put there. */
    static Optional<ResultMetadata> on(ObjectInfo result) {
        Map<String, String> metadata = result.metadata();
        String bucket = metadata.get(BUCKET);
        String etag = metadata.get(ETAG);
        String fingerprint = metadata.get(FINGERPRINT);
        return bucket == null || etag == null || fingerprint == null
                ? Optional.empty()
                : Optional.of(
                        new ResultMetadata(bucket, etag, Optional.ofNullable(metadata.get(VERSION)), fingerprint));
    }

    Map<String, String> toMetadata() {
        Map<String, String> metadata = new TreeMap<>(Map.of(BUCKET, bucket, ETAG, etag, FINGERPRINT, fingerprint));
        if (version.isPresent()) {
            metadata.put(VERSION, version.get());
        }
        return metadata;
    }

    /** The counts are kept too, so that the result's event can be sent again without reading the result. */
    static Map<String, String> ofCounts(Counts counts) {
        return Map.of(
                "first", Long.toString(counts.first()),
                "second", Long.toString(counts.second()),
                "rejected", Long.toString(counts.rejected()));
    }

    /** Empty for a large result, whose metadata was fixed before its counts were known. */
    static Optional<Counts> countsOn(ObjectInfo result) {
        ToLongFunction<String> count = name -> Long.parseLong(result.metadata().getOrDefault(name, ""));
        try {
            return Optional.of(
                    new Counts(count.applyAsLong("first"), count.applyAsLong("second"), count.applyAsLong("rejected")));
        } catch (NumberFormatException absent) {
            return Optional.empty();
        }
    }

    /** Like {@code equals}, whose generated code takes tens of milliseconds to link on a cold start. */
    boolean matches(Optional<ResultMetadata> other) {
        return other.isPresent() && toMetadata().equals(other.get().toMetadata());
    }
}
