package io.gridmate.pipeline.s3;

import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import software.amazon.awssdk.core.SdkResponse;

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
    /** From the reply to a HEAD or a GET. The SDK gives those the same fields, but no type in common. */
    static ObjectInfo of(SdkResponse reply) {
        Map<?, ?> stated = reply.getValueForField("Metadata", Map.class).orElseThrow();
        Map<String, String> metadata = new TreeMap<>();
        stated.forEach((name, value) -> metadata.put(name.toString().toLowerCase(Locale.ROOT), value.toString()));
        return new ObjectInfo(
                reply.getValueForField("ETag", String.class).orElseThrow().replace("\"", ""),
                // S3 spells "no version" as "null" once a bucket has had versioning.
                reply.getValueForField("VersionId", String.class).filter(id -> !id.equals("null")),
                reply.getValueForField("ContentLength", Long.class).orElse(-1L),
                reply.getValueForField("LastModified", Instant.class).orElse(Instant.EPOCH),
                metadata);
    }
}
