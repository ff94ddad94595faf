package io.gridmate.pipeline.internal.upload;

import io.gridmate.formats.Counts;
import io.gridmate.formats.RecordReader;
import io.gridmate.formats.Summary;
import io.gridmate.pipeline.internal.s3.ObjectInfo;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;

/** A result's counts by verdict, kept with it so that its event can be sent again without solving anything. */
final class StoredCounts {
    private StoredCounts() {}

    static Map<String, String> toMetadata(Counts tally) {
        return Map.of(
                "first", Long.toString(tally.first()),
                "second", Long.toString(tally.second()),
                "rejected", Long.toString(tally.rejected()));
    }

    /** Empty for a large result, whose metadata was fixed before its counts were known. */
    static Optional<Counts> on(ObjectInfo result) {
        Map<String, String> metadata = result.metadata();
        try {
            return Optional.of(new Counts(
                    Long.parseLong(metadata.getOrDefault("first", "")),
                    Long.parseLong(metadata.getOrDefault("second", "")),
                    Long.parseLong(metadata.getOrDefault("rejected", ""))));
        } catch (NumberFormatException absent) {
            return Optional.empty();
        }
    }

    static Counts recount(InputStream result, String label) throws IOException {
        RecordReader reader = new RecordReader(result, label);
        Counts tally = Counts.NONE;
        for (Optional<Summary> next = reader.nextSummary(); next.isPresent(); next = reader.nextSummary()) {
            tally = tally.plus(Counts.of(next.get()));
        }
        return tally;
    }
}
