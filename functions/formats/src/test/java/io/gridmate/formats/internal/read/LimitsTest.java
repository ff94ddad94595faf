package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.engine.Board;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Steps;
import io.gridmate.formats.Limits;
import io.gridmate.formats.Options;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Reading;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
    private static Options within(Limits limits) {
        return Options.defaults().withLimits(limits);
    }

    @ParameterizedTest
    @ValueSource(strings = {"300 300\n%s", "%s", "[\"%s\"]", "{\"grid\":[\"%s\"]}"})
    void aBoardIsReadExactlyWhenItFitsTheHeap(String form) {
        String rows = String.join(form.contains("[") ? "\",\"" : "\n", Collections.nCopies(300, ".".repeat(300)));
        byte[] file = form.formatted(rows).getBytes(UTF_8);
        long needed = Hunter.heapNeeded(300, 300);
        assertThat(Readings.of(file, within(new Limits(needed))).get(0)).hasSize(300 * 301 - 1);
        assertThat(Readings.message(file, within(new Limits(needed - 1)))).contains("limit of", "heap");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s\n", "1 3000000\n%s", "\"%s\",\n", "{\"grid\":[\"%s\"]}", "[\"%s\"]"})
    void aRowMayBeFarLongerThanAnyBuffer(String form) {
        String row = ".#.".repeat(1_000_000);
        InputStream in = new ByteArrayInputStream(form.formatted(row).getBytes(UTF_8));
        assertThat(Readings.all(in, within(new Limits(1L << 30))))
                .containsExactly(new Reading.Hunter(new Origin("test", 0, Optional.empty()), List.of(), Board.of(row)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s\nAB", "{\"cells\":\"%s\"}\n{\"cells\":\"AB\"}"})
    void aRowOfCoinsIsHeldToTheHeap(String form) {
        String row = "AB".repeat(100_000);
        byte[] file = form.formatted(row).getBytes(UTF_8);
        assertThat(Readings.of(file, within(new Limits(1_000_000)))).containsExactly(row, "AB");
        assertThat(Readings.of(file, within(new Limits(500_000)))).containsExactly("!heap-limit@1", "AB");
    }

    @Test
    void jsonMayNestToTheLimitAndNoFurther() {
        String nest = "[".repeat(SizeLimits.JSON_DEPTH - 1) + "]".repeat(SizeLimits.JSON_DEPTH - 1);
        assertThat(Readings.of("{\"a\":%s,\"grid\":[\".\"]}\n{\"a\":[%s]}\n[\"#\"]".formatted(nest, nest)))
                .containsExactly(".", "!depth-limit@2", "#");
    }

    @Test
    void archivesMayNestToTheLimitAndNoFurther() {
        byte[] file = ".".getBytes(UTF_8);
        for (int depth = 0; depth < SizeLimits.ARCHIVE_DEPTH; depth++) {
            file = Archives.gzip(file);
        }
        assertThat(Readings.of(file)).containsExactly(".");
        assertThat(Readings.of(Archives.gzip(file))).containsExactly("!depth-limit");
    }

    @Test
    void inflatedBytesAreCountedOverAllEntriesEvenUnreadOnes() {
        String padded = "." + "\n".repeat(599);
        byte[] archive = Archives.zip("a", padded, ".DS_Store", padded, "b", padded);
        assertThat(Readings.of(archive, within(new Limits(1 << 24, 1800, 9)))).containsExactly("a=.", "b=.");
        assertThat(Readings.of(archive, within(new Limits(1 << 24, 1799, 9)))).containsExactly("a=.", "!inflate-limit");
    }

    @Test
    void anArchiveOfEndlessBlanksIsRefusedLongBeforeTheLimitOnInflatedBytes() {
        InputStream endless = HostileFiles.endless(Archives.gzip("\n".repeat(1 << 20)));

        assertThat(Readings.all(endless, Options.defaults()))
                .singleElement()
                .asString()
                .contains("inflate-limit", "blanks", "128 MiB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"n", "\\u006e"})
    void aLongJsonNameIsCutAndOneThatOutgrowsTheHeapIsRefused(String letter) {
        byte[] file = "{\"name\":\"%s\\\"'\",\"grid\":[\".\"]}"
                .formatted(letter.repeat(300_000))
                .getBytes(UTF_8);

        assertThat(Readings.of(file, within(new Limits(5_000_000)))).containsExactly("n".repeat(4096) + "=.");
        assertThat(Readings.of(file, within(new Limits(500_000)))).containsExactly("!heap-limit@1");
    }

    @Test
    void aHugeKeyOrHugeTagsAreRefusedByName() {
        assertThat(Readings.message("{\"%s\":1}".formatted("k".repeat(60_000)).getBytes(UTF_8)))
                .endsWith("a key is past the limit of 50000 characters");
        assertThat(Readings.message(
                        "{\"tags\":{%s}}".formatted("\"a\":1,".repeat(20_000)).getBytes(UTF_8)))
                .endsWith("the tags are past the limit of 65536 characters");
    }

    @Test
    void otherStepsAreHeldToTheirOwnNeedOfHeap() {
        String rows = String.join("\",\"", Collections.nCopies(300, ".".repeat(300)));
        byte[] own = "{\"grid\":[\"%s\"],\"steps\":\"king\"}".formatted(rows).getBytes(UTF_8);
        long needed = Hunter.heapNeeded(300, 300, Steps.KING);

        assertThat(Readings.of(own, within(new Limits(needed))).get(0)).endsWith("steps:king");
        assertThat(Readings.of(own, within(new Limits(needed - 1)))).containsExactly("!heap-limit@1");
        assertThat(Readings.of(
                        "300 300\n.".getBytes(UTF_8),
                        within(new Limits(needed - 1)).with("steps", "king")))
                .containsExactly("!heap-limit@1");
    }

    @Test
    void entriesAreCounted() {
        assertThat(Readings.of(Archives.zip("a", ".", "b", ".", "c", "."), within(new Limits(1 << 24, 1000, 2))))
                .containsExactly("a=.", "b=.", "!entry-limit");
    }

    @Test
    void aMillionContestBoardsFitInOneFile() {
        Limits limits = Limits.forThisJvm();
        assertThat(limits.inflatedBytes()).isGreaterThan(1_000_000L * (100 * 104 + 1024));
        assertThat(limits.archiveEntries()).isGreaterThan(1_000_000);
    }

    @Test
    void hostileFilesAreRefusedInASmallHeap() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java, "-Xmx128m", "-cp", System.getProperty("java.class.path"), HostileFiles.class.getName())
                .redirectErrorStream(true)
                .start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES)).isTrue();
            assertThat(new String(process.getInputStream().readAllBytes(), UTF_8).lines())
                    .endsWith(
                            "lying header: [!heap-limit@1]",
                            "endless line: [!line-limit@1]",
                            "endless JSON string: [!line-limit@1]",
                            "deep JSON: [!depth-limit@1]",
                            "endless gzip: [!inflate-limit]");
        } finally {
            process.destroyForcibly();
        }
    }
}
