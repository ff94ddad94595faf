package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridmate.formats.Analyzer;
import io.gridmate.formats.Limits;
import io.gridmate.formats.Options;
import io.gridmate.formats.Reading;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Arrays, pictures and workbooks. {@code samples/declared} has such files as NumPy, Pillow and openpyxl save them. */
class DeclaredFormatsTest {
    private static final Path SAMPLES = SampleFilesTest.SAMPLES.resolve("declared");

    static Stream<byte[]> files() throws IOException {
        List<byte[]> files = new ArrayList<>();
        try (Stream<Path> samples = Files.list(SAMPLES)) {
            for (Path sample : samples.filter(path -> !path.endsWith("cases.json"))
                    .sorted()
                    .toList()) {
                files.add(Files.readAllBytes(sample));
            }
        }
        return files.stream();
    }

    private static byte[] npy(String type, String shape, byte[] data) {
        String header = "{'descr': '%s', 'fortran_order': False, 'shape': %s, }\n".formatted(type, shape);
        return Archives.join(("\223NUMPY\1\0" + (char) header.length() + "\0" + header).getBytes(ISO_8859_1), data);
    }

    private static byte[] png(int... colours) throws IOException {
        BufferedImage image = new BufferedImage(colours.length, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, colours.length, 1, colours, 0, colours.length);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, "png", file);
        return file.toByteArray();
    }

    @ParameterizedTest
    @CsvSource({"maze.png", "array.npy", "column-major-floats.npy", "sheet.xlsx", "ros-map.pgm"})
    void aFileThatIsCutAnywhereGivesNoBoard(String name) throws IOException {
        byte[] file = Files.readAllBytes(SAMPLES.resolve(name));

        for (int length = 12; length < file.length - 1; length += 1 + length / 200) {
            assertThat(Readings.of(Arrays.copyOf(file, length), Readings.options("free=0")))
                    .as("cut to %d", length)
                    .allMatch(reading -> reading.contains("!"));
        }
    }

    @ParameterizedTest
    @CsvSource({"maze.png", "sheet.xlsx"})
    void noFlippedBitGivesAnotherBoard(String name) throws IOException {
        byte[] file = Files.readAllBytes(SAMPLES.resolve(name));
        List<String> whole = Readings.of(file);

        for (int bit = 0; bit < 8 * file.length; bit += 1 + file.length / 40) {
            byte[] damaged = file.clone();
            damaged[bit / 8] ^= (byte) (1 << bit % 8);
            assertThat(Readings.all(new ByteArrayInputStream(damaged), Options.defaults()))
                    .filteredOn(Reading.Hunter.class::isInstance)
                    .allMatch(reading -> whole.get(0).endsWith(Readings.brief(((Reading.Hunter) reading).board())));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "(20000, 20000) ~ !cell-limit@1",
                "(999999999999999999, 999999999999999999) ~ !cell-limit@1",
                "(3000, 3000) ~ !heap-limit@1",
                "(0, 3) ~ !empty",
                "(3,) ~ !bad-shape",
                "(1, 1, 1, 1) ~ !bad-shape",
                "(2, 2) ~ !damaged-file"
            })
    void aDeclaredSizeIsCheckedBeforeAnyData(String shape, String reading) {
        Options small = Options.defaults().withLimits(new Limits(1 << 20));

        assertThat(Readings.of(npy("|u1", shape, new byte[1]), small)).containsExactly(reading);
    }

    @Test
    void theBoardsOfAStackComeOutBeforeItsEndHasArrived() {
        InputStream endless = new SequenceInputStream(
                new ByteArrayInputStream(npy("|b1", "(1000000000000, 2, 2)", new byte[0])),
                HostileFiles.endless(new byte[] {1, 0, 0, 0}));

        assertThatThrownBy(() -> new Analyzer(Readings.options("trap=true")).read("stack", endless, reading -> {
                    throw new IOException(Readings.brief(reading));
                }))
                .hasMessage("#./..");
    }

    @Test
    void aBadBoardOfAStackCostsNoOther() {
        assertThat(Readings.of(
                        npy("|u1", "(2, 1, 3)", new byte[] {0, 1, 2, 0, 0, 1}), Readings.options("free=0&trap=1")))
                .containsExactly("!unknown-symbol@1", "..#");
    }

    @Test
    void theDarkerOfTwoShadesIsATrapAndClearPixelsAreWhite() throws IOException {
        assertThat(Readings.of(png(0xFFFF0000, 0xFF00FF00))).containsExactly("#.");
        assertThat(Readings.of(png(0x00000000, 0xFF404040))).containsExactly(".#");
        assertThat(Readings.of(png(0xFF000000, 0xFFFFFFFF), Readings.options("trap=1")))
                .containsExactly("#.");
        assertThat(Readings.of(png(0xFF000000, 0xFF000000))).containsExactly("##");
        assertThat(Readings.of(png(0xFFFFFFFF, 0xFFFFFFFF))).containsExactly("..");
    }

    @Test
    void moreShadesNeedOptionsAndEqualOnesAreRefused() throws IOException {
        byte[] greys = png(0xFF000000, 0xFF808080, 0xFFFFFFFF);

        assertThat(Readings.of(greys)).containsExactly("!unknown-symbol@1");
        Readings.assertSuggestionsWork(greys, Options.defaults());
        assertThat(Readings.of(greys, Readings.options("trap=0..200"))).containsExactly("##.");
        assertThat(Readings.of(png(0x00000000, 0xFFFFFFFF))).containsExactly("!ambiguous-symbols");
    }

    @Test
    void aRangeMayNameEveryGreyOfAPicture() throws IOException {
        byte[] ramp = png(IntStream.range(0, 256)
                .map(grey -> 0xFF000000 | grey * 0x010101)
                .toArray());

        assertThat(Readings.of(ramp, Readings.options("trap=0..199&free=200..255")))
                .containsExactly("#".repeat(200) + ".".repeat(56));
    }
}
