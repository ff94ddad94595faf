package io.gridmate.formats.internal.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.RecordReader;
import io.gridmate.formats.RecordWriter;
import io.gridmate.formats.Result;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** One record of every kind in {@code gridmate/1}. The file never changes: later releases must still open it. */
final class FrozenSamples {
    private FrozenSamples() {}

    static List<String> lines() {
        try (var in = FrozenSamples.class.getResourceAsStream("gridmate-1.strategy.jsonl")) {
            return new String(in.readAllBytes(), UTF_8).lines().toList();
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    static RecordReader reader(String text) {
        return new RecordReader(new ByteArrayInputStream(text.getBytes(UTF_8)), "r.jsonl");
    }

    static String written(Result result) throws IOException {
        var out = new ByteArrayOutputStream();
        RecordWriter.write(result, out);
        return out.toString(UTF_8);
    }
}
