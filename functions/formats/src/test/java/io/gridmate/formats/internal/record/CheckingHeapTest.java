package io.gridmate.formats.internal.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridmate.engine.Board;
import io.gridmate.engine.Explanation;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Strategy;
import io.gridmate.formats.Limits;
import io.gridmate.formats.Origin;
import io.gridmate.formats.RecordReader;
import io.gridmate.formats.RecordWriter;
import io.gridmate.formats.Result;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckingHeapTest {
    private static final long EMPTY = -1L;
    private static final long CHECKERED = 0x5555555555555555L;

    @Test
    void theLargestBoardsThatAHeapCanSolveAreAlsoCheckedAndOpenedUnderIt(@TempDir Path folder) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-Xmx112m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        CheckingHeapTest.class.getName(),
                        folder.resolve("record").toString())
                .redirectErrorStream(true)
                .start();

        String output = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(process.waitFor()).as(output).isZero();
    }

    /** Runs in the small heap. A checkered board of odd width leaves every free cell unmatched. */
    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        writeAndOpenLargest(Steps.SIDE, EMPTY, false, file);
        writeAndOpenLargest(Steps.SIDE, CHECKERED, false, file);
        writeAndOpenLargest(Steps.SIDE, EMPTY, true, file);
        writeAndOpenLargest(Steps.KING, EMPTY, false, file);
    }

    private static void writeAndOpenLargest(Steps steps, long pattern, boolean explain, Path file) throws IOException {
        int side = 9999;
        while (Hunter.heapNeeded(side, side, steps) + (explain ? Explanation.heapNeeded(side, side) : 0)
                > Limits.forThisJvm().boardHeap()) {
            side -= 2;
        }
        try (OutputStream out = Files.newOutputStream(file)) {
            RecordWriter.write(solved(explain ? side - 1 : side, steps, pattern, explain), out);
        }
        try (InputStream in = Files.newInputStream(file)) {
            new RecordReader(in, "record").next().orElseThrow().toResult();
        }
    }

    @ParameterizedTest
    @CsvSource({"side,false,700", "side,true,400", "king,false,300"})
    void aRecordTooLargeForTheHeapIsRefusedByName(String steps, boolean explain, int side) throws IOException {
        byte[] record = FrozenSamples.written(solved(side, Steps.parse(steps), EMPTY, explain))
                .getBytes(UTF_8);
        RecordReader reader = new RecordReader(new ByteArrayInputStream(record), "r.jsonl", new Limits(1 << 20));

        assertThatThrownBy(reader::verifyAll).hasMessageContaining("past the limit of 1 MiB of heap");
    }

    private static Result solved(int side, Steps steps, long pattern, boolean explain) {
        long[] free =
                LongStream.range(0, side * side / 64 + 1).map(word -> pattern).toArray();
        Strategy strategy = Hunter.solve(Board.fromBits(side, side, free).withSteps(steps));
        return new Result.Hunter(
                new Origin("a", 0, Optional.empty()),
                List.of(),
                strategy,
                explain ? Optional.of(Explanation.of(strategy)) : Optional.empty());
    }
}
