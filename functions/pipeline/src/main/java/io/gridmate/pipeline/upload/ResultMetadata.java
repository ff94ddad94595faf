package io.gridmate.pipeline.upload;

import io.gridmate.formats.Counts;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.Fingerprint;
import io.gridmate.pipeline.analysis.MetadataOptions;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.ObjectInfo;
import io.gridmate.pipeline.s3.S3Address;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Everything that a result depends on, kept as its metadata. A result is current when this is what its
 * source would get now. The key is left out: it may not be ASCII, and the result's own key gives it.
 *
 * @param options what {@link #describe} makes of the source's metadata. Release 1.0.0 did not keep it
 * @param fingerprint stands for all the options, the limits and the release, which a reader outside cannot know
 * @param correlationId the source's own, which only passes through
 */
public record ResultMetadata(
        String bucket,
        String etag,
        Optional<String> version,
        Optional<String> options,
        String fingerprint,
        Optional<String> correlationId) {

    public static final String CORRELATION_ID = "correlation-id";

    private static final String OPTIONS = "source-options";
    private static final String CALL = " call:";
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
                : Optional.of(new ResultMetadata(
                        bucket,
                        etag,
                        Optional.ofNullable(metadata.get(VERSION)),
                        Optional.ofNullable(metadata.get(OPTIONS)).filter(ResultMetadata::hasOnlyValidValues),
                        fingerprint,
                        correlationIdOf(result)));
    }

    /** What a result would say that is made from this content. */
    static ResultMetadata of(
            S3Address source, ObjectInfo content, MetadataOptions names, Options called, String fingerprint) {
        Optional<String> options = Optional.of(describe(names, content.metadata(), called));
        return new ResultMetadata(
                source.bucket(), content.etag(), content.version(), options, fingerprint, correlationIdOf(content));
    }

    /** A longer id might not fit in a result's metadata, and one that is not ASCII would break the write's signature. */
    private static Optional<String> correlationIdOf(ObjectInfo object) {
        return Optional.ofNullable(object.metadata().get(CORRELATION_ID)).filter(id -> id.matches("[ -~]{1,1024}"));
    }

    /** The fields that both of an upload's events have. */
    Json toJson(S3Address source) {
        Json content = AnalyzedFile.toJson(source).with("etag", etag).with("versionId", version);
        return Json.object().with("source", content.with("options", options)).with("correlationId", correlationId);
    }

    Map<String, String> toMetadata() {
        Map<String, String> metadata = new TreeMap<>(Map.of(BUCKET, bucket, ETAG, etag, FINGERPRINT, fingerprint));
        version.ifPresent(id -> metadata.put(VERSION, id));
        options.ifPresent(text -> metadata.put(OPTIONS, text));
        correlationId.ifPresent(id -> metadata.put(CORRELATION_ID, id));
        return metadata;
    }

    /**
     * The entries that state options, so that anyone can compare them with an object's. What a direct call stated follows
     * a space. Text that would not fit in metadata is replaced by its digest.
     */
    private static String describe(MetadataOptions names, Map<String, String> sourceMetadata, Options called) {
        String text = names.describe(sourceMetadata)
                + (called.stated().isEmpty() ? "" : CALL + names.describe(names.write(called)));
        return text.matches("[ -~]{1,512}")
                ? text
                : "digest:" + Fingerprint.of(text).hex();
    }

    /** Release 1.1.0 stored wrong values too, and no event may repeat them. */
    private static boolean hasOnlyValidValues(String options) {
        return Stream.of(options.split("&|" + CALL, -1)).allMatch(entry -> {
            String[] halves = entry.split("=", 2);
            return halves.length == 1
                    || MetadataOptions.NO_PREFIX
                            .describe(Map.of(halves[0], halves[1]))
                            .equals(entry);
        });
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

    boolean matches(Optional<ResultMetadata> other) {
        return other.equals(Optional.of(this));
    }
}
