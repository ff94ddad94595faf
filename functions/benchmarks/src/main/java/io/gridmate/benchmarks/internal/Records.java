package io.gridmate.benchmarks.internal;

import io.gridmate.engine.Strategy;
import io.gridmate.formats.Origin;
import io.gridmate.formats.RecordReader;
import io.gridmate.formats.RecordWriter;
import io.gridmate.formats.Result;
import io.gridmate.formats.StoredRecord;
import io.gridmate.formats.Summary;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Writes records, and checks the ones that were measured. */
final class Records {
    private Records() {}

    static void write(Strategy strategy, OutputStream out) throws IOException {
        RecordWriter.write(new Result.Hunter(new Origin("board", 0, Optional.empty()), List.of(), strategy), out);
    }

    static void verify(Path file, int expected) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            verify(in, expected);
        }
    }

    static void verify(InputStream in, int expected) throws IOException {
        RecordReader reader = new RecordReader(in, "result");
        int solved = 0;
        for (Optional<StoredRecord> record = reader.next(); record.isPresent(); record = reader.next()) {
            record.get().verify();
            solved += record.get().summary() instanceof Summary.Hunter ? 1 : 0;
        }
        if (solved != expected) {
            throw new IllegalStateException(solved + " boards were solved, not " + expected);
        }
    }
}
