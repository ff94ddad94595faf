package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.Limits;
import io.gridmate.formats.Options;
import io.gridmate.formats.Reading;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Jazzer's target; CONTRIBUTING.md has the command. An input's first byte picks the options, and the rest is a file. */
public final class BoardFileFuzzer {
    private static final List<Options> OPTIONS = Stream.of(
                    "",
                    "trap=#",
                    "trap=1",
                    "free=0&trap=1",
                    "free= 12&trap=#",
                    "free=·\"&trap=🌲,\\[",
                    "header=yes&strict=true",
                    "header=no&free=.",
                    "game=hunter&exclude=b*",
                    "game=row-and-coins",
                    "free=FALSE&trap=TRUE",
                    "trap=100&token=2",
                    "steps=king&token=K",
                    "walls=true&token=S",
                    "trap=1..200&blank-lines=ignore")
            .map(settings -> Readings.options(settings).withLimits(new Limits(16 << 20, 1 << 18, 100)))
            .toList();

    private BoardFileFuzzer() {}

    /** Starts the corpus off with the files that the tests read. */
    public static void fuzzerInitialize() throws IOException {
        Path corpus = Files.createDirectories(Path.of("corpus"));
        Stream<byte[]> forms = FormsTest.forms().map(form -> FormsTest.bytesOf((String) form.get()[1]));
        List<byte[]> seeds = Stream.of(
                        forms,
                        ArchivesTest.archives(),
                        FaultsTest.files(),
                        DeclaredFormatsTest.files(),
                        Stream.of(Archives.tar("a", "#.", "b".repeat(120), "..")))
                .flatMap(files -> files)
                .toList();
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed-" + i), Archives.join(new byte[] {(byte) i}, seeds.get(i)));
        }
    }

    /** Short inputs would never cross a window's edge, so a DEL byte repeats the few bytes before it many times. */
    private static byte[] stretched(byte[] input) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        for (int at = 1; at < input.length; at++) {
            if (input[at] == 0x7F && file.size() < 20_000) {
                int length = Math.min(at - 1, 1 + at % 3);
                for (int copies = length == 1 ? 4100 : 140; copies > 0; copies--) {
                    file.write(input, at - length, length);
                }
            } else {
                file.write(input[at]);
            }
        }
        return file.toByteArray();
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        if (input.length == 0) {
            return;
        }
        Options options = OPTIONS.get(Math.floorMod(input[0], OPTIONS.size()));
        byte[] file = stretched(input);
        List<Reading> readings = Readings.all(new ByteArrayInputStream(file), options);
        if (readings.isEmpty() || !readings.equals(Readings.all(Readings.trickle(file), options))) {
            throw new AssertionError("no reading, or readings that depend on how the bytes arrive: " + readings);
        }
        for (Reading reading : readings) {
            String message =
                    reading instanceof Reading.Rejected bad ? bad.problem().message() : "";
            if (!UTF_8.newEncoder().canEncode(reading.origin().name().orElse("") + " " + message)) {
                throw new AssertionError("a record could not hold this text: " + reading);
            }
        }
    }
}
