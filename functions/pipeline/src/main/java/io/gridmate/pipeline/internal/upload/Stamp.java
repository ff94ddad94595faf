package io.gridmate.pipeline.internal.upload;

import io.gridmate.pipeline.internal.s3.ObjectInfo;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Everything that a result depends on, kept as its metadata. A result is current when its stamp is the one that its
 * source would get now. The key is left out: it may not be ASCII, and the result's own key gives it.
 *
 * @param fingerprint stands for the options, limits and release
 */
public record Stamp(String bucket, String etag, Optional<String> version, String fingerprint) {
    private static final String BUCKET = "source-bucket";
    private static final String ETAG = "source-etag";
    private static final String VERSION = "source-version";
    private static final String FINGERPRINT = "fingerprint";

    /** Empty for an object that something else put there. */
    static Optional<Stamp> on(ObjectInfo result) {
        Map<String, String> metadata = result.metadata();
        String bucket = metadata.get(BUCKET);
        String etag = metadata.get(ETAG);
        String fingerprint = metadata.get(FINGERPRINT);
        return bucket == null || etag == null || fingerprint == null
                ? Optional.empty()
                : Optional.of(new Stamp(bucket, etag, Optional.ofNullable(metadata.get(VERSION)), fingerprint));
    }

    Map<String, String> toMetadata() {
        Map<String, String> metadata = new TreeMap<>(Map.of(BUCKET, bucket, ETAG, etag, FINGERPRINT, fingerprint));
        if (version.isPresent()) {
            metadata.put(VERSION, version.get());
        }
        return metadata;
    }

    /** Like {@code equals}, whose generated code takes tens of milliseconds to link on a cold start. */
    boolean matches(Optional<Stamp> other) {
        return other.isPresent() && toMetadata().equals(other.get().toMetadata());
    }
}
