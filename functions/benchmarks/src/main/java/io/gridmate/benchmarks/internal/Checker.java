package io.gridmate.benchmarks.internal;

import io.gridmate.engine.Strategy;
import io.gridmate.formats.Origin;
import io.gridmate.formats.RecordReader;
import io.gridmate.formats.RecordWriter;
import io.gridmate.formats.Result;
import io.gridmate.formats.StoredRecord;
import io.gridmate.formats.Summary;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** Confirms timed strategies as {@code verify} does. Records that it has confirmed before are known by their checksum. */
final class Checker {
    private record Fingerprint(long length, long checksum) {}

    private interface Records {
        InputStream open() throws IOException;
    }

    private final Map<Fingerprint, Integer> confirmed = new HashMap<>();

    void check(List<Strategy> strategies) throws IOException {
        ByteArrayOutputStream records = new ByteArrayOutputStream();
        for (Strategy strategy : strategies) {
            RecordWriter.write(
                    new Result.Hunter(new Origin("board", 0, Optional.empty()), List.of(), strategy), records);
        }
        byte[] bytes = records.toByteArray();
        requireCount(confirm(() -> new ByteArrayInputStream(bytes)), strategies.size());
    }

    /** Checks the folder that {@code analyze -o} wrote for this many boards. */
    void check(Path output, int boards) throws IOException {
        int solved = 0;
        try (Stream<Path> paths = Files.walk(output.resolve("results"))) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                solved += confirm(() -> Files.newInputStream(file));
            }
        }
        requireCount(solved, boards);
    }

    /** Returns how many strategies the records hold. */
    private int confirm(Records records) throws IOException {
        Fingerprint fingerprint;
        try (CheckedInputStream in = new CheckedInputStream(records.open(), new CRC32C())) {
            fingerprint = new Fingerprint(
                    in.transferTo(OutputStream.nullOutputStream()),
                    in.getChecksum().getValue());
        }
        Integer solved = confirmed.get(fingerprint);
        if (solved == null) {
            solved = verify(records);
            confirmed.put(fingerprint, solved);
        }
        return solved;
    }

    private static int verify(Records records) throws IOException {
        int solved = 0;
        try (InputStream in = records.open()) {
            RecordReader reader = new RecordReader(in, "result");
            for (Optional<StoredRecord> record = reader.next(); record.isPresent(); record = reader.next()) {
                record.get().verify();
                solved += record.get().summary() instanceof Summary.Hunter ? 1 : 0;
            }
        }
        return solved;
    }

    private static void requireCount(int solved, int expected) {
        if (solved != expected) {
            throw new IllegalStateException(solved + " boards were solved, not " + expected);
        }
    }
}
