package io.gridmate.pipeline.internal.upload;

import io.gridmate.formats.internal.record.RecordReader;
import io.gridmate.formats.internal.record.StoredRecord;
import io.gridmate.pipeline.internal.analysis.Tally;
import io.gridmate.pipeline.internal.s3.ObjectInfo;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;

/** A result's counts by verdict, kept with it so that its event can be sent again without solving anything. */
final class StoredCounts {
    private StoredCounts() {}

    static Map<String, String> toMetadata(Tally tally) {
        return Map.of(
                "first", Long.toString(tally.first()),
                "second", Long.toString(tally.second()),
                "rejected", Long.toString(tally.rejected()));
    }

    /** Empty for a large result, whose metadata was fixed before its counts were known. */
    static Optional<Tally> on(ObjectInfo result) {
        Map<String, String> metadata = result.metadata();
        try {
            return Optional.of(new Tally(
                    Long.parseLong(metadata.getOrDefault("first", "")),
                    Long.parseLong(metadata.getOrDefault("second", "")),
                    Long.parseLong(metadata.getOrDefault("rejected", ""))));
        } catch (NumberFormatException absent) {
            return Optional.empty();
        }
    }

    static Tally recount(InputStream result, String label) throws IOException {
        RecordReader reader = RecordReader.skippingTables(result, label);
        Tally tally = Tally.NONE;
        for (Optional<StoredRecord> next = reader.next(); next.isPresent(); next = reader.next()) {
            tally = tally.plus(Tally.of(next.get().outline()));
        }
        return tally;
    }
}
