package io.gridmate.formats;

import io.gridmate.engine.Board;
import io.gridmate.engine.Strategy;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Short cuts for a program that wants only hunter boards or one stored strategy. Anything else in their place is an
 * IOException that names the file and the cause. Streams are left open. For options, both games and files with bad
 * boards in them, use {@link Analyzer} and {@link RecordReader}.
 */
public final class GameFiles {
    private static final String STREAM = "the stream";
    private static final String NOT_HUNTER = " is row and coins, not hunter";

    private GameFiles() {}

    /** Every board of a file, in any layout that {@code analyze} reads without options. One bad board fails them all. */
    public static List<Board> readBoards(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return readBoards(in, file.toString());
        }
    }

    /** Likewise from a stream. */
    public static List<Board> readBoards(InputStream in) throws IOException {
        return readBoards(in, STREAM);
    }

    /** The strategy at this place in a result file, from 0, once it is verified. Nothing is solved. */
    public static Strategy readStrategy(Path file, long index) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return readStrategy(in, index, file.toString());
        }
    }

    /** Likewise from a stream, such as an S3 object. It may be read past the record. */
    public static Strategy readStrategy(InputStream in, long index) throws IOException {
        return readStrategy(in, index, STREAM);
    }

    private static List<Board> readBoards(InputStream in, String label) throws IOException {
        List<Board> boards = new ArrayList<>();
        new Analyzer(Options.defaults()).read(label, in, reading -> {
            if (!(reading instanceof Reading.Hunter hunter)) {
                String cause = reading instanceof Reading.Rejected bad
                        ? ": " + bad.problem().message()
                        : NOT_HUNTER;
                throw new IOException(label + ": board " + boards.size() + cause);
            }
            boards.add(hunter.board());
        });
        return List.copyOf(boards);
    }

    private static Strategy readStrategy(InputStream in, long index, String label) throws IOException {
        if (index < 0) {
            throw new IllegalArgumentException("records count from 0, not " + index);
        }
        RecordReader records = new RecordReader(in, label);
        Optional<StoredRecord> record = records.next();
        for (long passed = 0; passed < index && record.isPresent(); passed++) {
            record = records.next();
        }
        String place = label + ": record " + index;
        Result result = record.orElseThrow(() -> new IOException(place + " does not exist"))
                .toResult();
        if (result instanceof Result.Hunter hunter) {
            return hunter.strategy();
        }
        String cause = result instanceof Result.Rejected bad
                ? " is a rejection: " + bad.problem().message()
                : NOT_HUNTER;
        throw new IOException(place + cause);
    }
}
