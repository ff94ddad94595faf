package io.gridmate.formats.internal.read;

import io.gridmate.engine.Board;
import io.gridmate.formats.internal.record.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/** Reads the boards of one file. */
public final class BoardFile {
    private BoardFile() {}

    /**
     * Gives the sink at least one reading. Bad content is a reading; only a fault of the stream or the sink is thrown.
     * The stream is left open, and may be left partly read.
     */
    public static void read(InputStream in, ReadOptions options, ReadingSink sink) throws IOException {
        List<String> rows = new String(in.readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .filter(line -> !line.matches("\\d+ \\d+"))
                .toList();
        Reading reading;
        try {
            reading = new Reading.Grid(Optional.empty(), List.of(), Board.of(rows));
        } catch (IllegalArgumentException fault) {
            reading = new Reading.Unreadable(
                    Optional.empty(), Problem.of("unknown-symbol", String.valueOf(fault.getMessage())));
        }
        sink.accept(reading);
    }
}
