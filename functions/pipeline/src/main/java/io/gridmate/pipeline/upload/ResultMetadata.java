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
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Everything that a result depends on, kept as its metadata. A result is current when this is what its
 * source would get now. The key is left out: it may not be ASCII, and the result's own key gives it.
 */
public record ResultMetadata(Map<String, String> entries) {
    /** The source's own, which only passes through. */
    public static final String CORRELATION_ID = "correlation-id";

    static final String BUCKET = "source-bucket";
    /** Stands for all the options, the limits and the release, which a reader outside cannot know. */
    static final String FINGERPRINT = "fingerprint";
    /** What {@link #describe} makes of the source's metadata. Release 1.0.0 did not keep it. */
    private static final String OPTIONS = "source-options";

    private static final String ETAG = "source-etag";
    private static final String VERSION = "source-version";
    private static final String CALL = " call:";

    /** Empty for an object that something else put there. */
    static Optional<ResultMetadata> on(ObjectInfo result) {
        Map<String, String> entries = new TreeMap<>(result.metadata());
        entries.keySet().retainAll(Set.of(BUCKET, ETAG, VERSION, OPTIONS, FINGERPRINT));
        entries.computeIfPresent(OPTIONS, (name, text) -> hasOnlyValidValues(text) ? text : null);
        correlationIdOf(result).ifPresent(id -> entries.put(CORRELATION_ID, id));
        boolean ours = entries.keySet().containsAll(Set.of(BUCKET, ETAG, FINGERPRINT));
        return ours ? Optional.of(new ResultMetadata(entries)) : Optional.empty();
    }

    /** What a result would say that is made from this content. */
    static ResultMetadata of(
            S3Address source, ObjectInfo content, MetadataOptions names, Options called, String fingerprint) {
        Map<String, String> entries =
                new TreeMap<>(Map.of(BUCKET, source.bucket(), ETAG, content.etag(), FINGERPRINT, fingerprint));
        entries.put(OPTIONS, describe(names, content.metadata(), called));
        content.version().ifPresent(id -> entries.put(VERSION, id));
        correlationIdOf(content).ifPresent(id -> entries.put(CORRELATION_ID, id));
        return new ResultMetadata(entries);
    }

    Optional<String> get(String name) {
        return Optional.ofNullable(entries.get(name));
    }

    /** A longer id might not fit in a result's metadata, and one that is not ASCII would break the write's signature. */
    private static Optional<String> correlationIdOf(ObjectInfo object) {
        return Optional.ofNullable(object.metadata().get(CORRELATION_ID)).filter(id -> id.matches("[ -~]{1,1024}"));
    }

    /** The fields that both of an upload's events have. */
    Json toJson(S3Address source) {
        Json content = AnalyzedFile.toJson(source)
                .with("etag", get(ETAG))
                .with("versionId", get(VERSION))
                .with("options", get(OPTIONS));
        return Json.object("source", content).with("correlationId", get(CORRELATION_ID));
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
