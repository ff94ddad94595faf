package io.gridmate.pipeline.internal.results;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.store.UnversionedFile;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileGroupTest {
    private static final Path SAMPLES =
            Path.of(System.getProperty("gridmate.root"), "functions/formats/src/test/resources/samples/declared");
    /** Those of gzip, zip, xz, bzip2, Zstandard and PNG. */
    private static final String COMPRESSED_START = "(1f8b|504b|fd377a|425a68|28b52f|89504e).*";

    @Test
    void roomIsKeptForJustThoseSamplesOfTheReaderWhoseContentInflates() throws IOException {
        Map<Boolean, List<String>> names = Map.of(true, new ArrayList<>(), false, new ArrayList<>());
        try (DirectoryStream<Path> samples = Files.newDirectoryStream(SAMPLES)) {
            for (Path sample : samples) {
                boolean inflates =
                        HexFormat.of().formatHex(Files.readAllBytes(sample)).matches(COMPRESSED_START);
                names.get(inflates).add(sample.getFileName().toString());
            }
        }

        assertThat(names.get(true)).isNotEmpty().allMatch(FileGroupTest::getsRoomToInflate);
        assertThat(names.get(false)).isNotEmpty().noneMatch(FileGroupTest::getsRoomToInflate);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.txt.gz", "A.ZIP", "a.tgz", "a.txz", "a.tbz2", "a.tzst"})
    void soItIsForAnArchiveUnderItsUsualEndingInAnyCase(String name) {
        assertThat(getsRoomToInflate(name)).isTrue();
    }

    /** Whether a file of a kilobyte has a worker to itself, and over a megabyte of heap. */
    private static boolean getsRoomToInflate(String name) {
        SourceFile file = new UnversionedFile(name, name, 1000, () -> null);
        FileGroup group = new FileGroup();
        group.add(new FileGroup.Member(0, file, new FutureTask<>(() -> null)), Optional.empty());
        return group.isFull(32) && group.heap() > 1 << 20;
    }
}
