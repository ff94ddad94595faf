package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonParseException;
import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Options;
import io.gridmate.formats.Reading;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A fault is retried and bad content is not, so neither may pass for the other. */
class FaultsTest {
    private static final String PACK = "{\"grid\":[\"#.\"]}\n{\"cells\":\"AB\"}\n{\n\"grid\":[\"..\"]\n}\n";

    static Stream<byte[]> files() {
        return Stream.of(
                "1 2\n#.\n1 2\n..\n".getBytes(UTF_8),
                PACK.getBytes(UTF_8),
                PACK.getBytes(StandardCharsets.UTF_16),
                Archives.gzip(PACK),
                Archives.xz(PACK),
                Archives.bzip2(PACK),
                Archives.zstd(PACK),
                Archives.gzip(Archives.tar("a", PACK)),
                Archives.zip("a", Archives.gzip(PACK), ".DS_Store", "?", "b", "#."),
                Archives.storedZip("a", PACK));
    }

    /** The kinds that a decompressor or a parser throws for bad content. */
    private static List<Exception> faults() {
        return List.of(
                new EOFException("cut"),
                new ZipException("cut"),
                new JsonParseException("cut"),
                new IllegalArgumentException("cut"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void aFaultOfTheStreamComesOutUnchanged(byte[] file) {
        for (Exception fault : faults()) {
            for (int length = 0; length <= file.length; length++) {
                InputStream in = new SequenceInputStream(Readings.trickle(Arrays.copyOf(file, length)), failing(fault));
                List<Reading> readings = new ArrayList<>();
                assertThatThrownBy(() -> new Analyzer(Options.defaults()).read("test", in, readings::add))
                        .isSameAs(fault);
                assertThat(readings).noneMatch(Reading.Rejected.class::isInstance);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void aFaultOfTheSinkComesOutUnchangedAndEndsTheReading(byte[] file) {
        for (Exception fault : faults()) {
            for (int count = 1; count <= Readings.of(file).size(); count++) {
                int last = count;
                List<Reading> readings = new ArrayList<>();
                Reading.Sink sink = reading -> {
                    readings.add(reading);
                    if (readings.size() == last) {
                        raise(fault);
                    }
                };
                assertThatThrownBy(() ->
                                new Analyzer(Options.defaults()).read("test", new ByteArrayInputStream(file), sink))
                        .isSameAs(fault);
                assertThat(readings).hasSize(last);
            }
        }
    }

    private static InputStream failing(Exception fault) {
        return new InputStream() {
            @Override
            public int read() throws IOException {
                return raise(fault);
            }
        };
    }

    private static int raise(Exception fault) throws IOException {
        if (fault instanceof IOException checked) {
            throw checked;
        }
        throw (RuntimeException) fault;
    }
}
