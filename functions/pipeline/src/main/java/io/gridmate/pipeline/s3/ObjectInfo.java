package io.gridmate.pipeline.s3;

import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What S3 says about an object.
 *
 * @param etag without its quotes, as events give it
 * @param size in bytes, or -1 if the server did not say
 * @param modified when it was written, to the second
 * @param metadata the user's own, with names in lower case
 */
public record ObjectInfo(
        String etag, Optional<String> version, long size, Instant modified, Map<String, String> metadata) {
    static ObjectInfo of(
            String etag,
            @Nullable String version,
            @Nullable Long size,
            @Nullable Instant modified,
            Map<String, String> metadata) {
        Map<String, String> lowerCased = new TreeMap<>();
        for (Map.Entry<String, String> entry : metadata.entrySet()) {
            lowerCased.put(entry.getKey().toLowerCase(Locale.ROOT), entry.getValue());
        }
        // S3 spells "no version" as "null" once a bucket has had versioning.
        Optional<String> realVersion = "null".equals(version) ? Optional.empty() : Optional.ofNullable(version);
        return new ObjectInfo(
                etag.replace("\"", ""),
                realVersion,
                size == null ? -1 : size,
                modified == null ? Instant.EPOCH : modified,
                lowerCased);
    }
}
