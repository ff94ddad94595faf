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
import java.util.stream.Stream;

/** One record of every kind in each format. The files never change: later releases must still open them. */
final class FrozenSamples {
    private FrozenSamples() {}

    /** The first release's records. */
    static List<String> lines() {
        return read("gridmate-1.strategy.jsonl");
    }

    /** Records with other rules or an explanation. The last one has only an explanation, so it is {@code gridmate/1}. */
    static List<String> withRules() {
        return read("gridmate-2.strategy.jsonl");
    }

    static Stream<String> all() {
        return Stream.concat(lines().stream(), withRules().stream());
    }

    private static List<String> read(String resource) {
        try (var in = FrozenSamples.class.getResourceAsStream(resource)) {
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
