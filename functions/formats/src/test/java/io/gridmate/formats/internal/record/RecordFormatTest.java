package io.gridmate.formats.internal.record;

import static io.gridmate.formats.internal.record.FrozenSamples.reader;
import static io.gridmate.formats.internal.record.FrozenSamples.written;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Explanation;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Steps;
import io.gridmate.engine.Strategy;
import io.gridmate.engine.Walls;
import io.gridmate.formats.BrokenRecordException;
import io.gridmate.formats.Origin;
import io.gridmate.formats.RecordReader;
import io.gridmate.formats.Result;
import io.gridmate.formats.StoredRecord;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RecordFormatTest {
    private static final String SAMPLES = "io.gridmate.formats.internal.record.FrozenSamples#all";
    private static final String DEMO = FrozenSamples.lines().get(0);
    private static final Schema FIRST = schema("gridmate-1.schema.json");
    private static final Schema SECOND = schema("gridmate-2.schema.json");

    private static Schema schema(String name) {
        try {
            return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                    .getSchema(Files.readString(Path.of(System.getProperty("gridmate.root"), "docs", name)));
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }

    private static boolean fitsItsSchema(String line) {
        return (line.contains("gridmate/1") ? FIRST : SECOND)
                .validate(line, InputFormat.JSON)
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource(SAMPLES)
    void aFrozenRecordOpensWholeAndIsWrittenBackUnchanged(String line) throws IOException {
        StoredRecord record = reader(line).next().orElseThrow();

        assertThat(written(record.toResult())).isEqualTo(line + "\n");
        assertThat(record.summary()).isEqualTo(record.toResult().summary());
    }

    @ParameterizedTest
    @MethodSource(SAMPLES)
    void everyKindOfRecordFitsTheSchema(String line) {
        assertThat(fitsItsSchema(line)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"first,second", "><v,><x", "matchingSize,size", "solved,rejected"})
    void theSchemaRefusesAMisshapenRecord(String right, String wrong) {
        assertThat(fitsItsSchema(DEMO.replace(right, wrong))).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"first,second", "|_.,|-.", "token,start2", "DCC,DBC", "428,42g", "1],17]"})
    void theSecondSchemaRefusesAMisshapenRecord(String right, String wrong) {
        assertThat(fitsItsSchema(FrozenSamples.withRules().get(2).replace(right, wrong)))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1,1", "1,9000", "9000,1", "7,63", "7,64", "7,65", "3,4096", "3,4097", "100,100"})
    void whatIsWrittenIsConfirmedAndReadBack(int rows, int cols) throws IOException {
        Random random = new Random(31L * rows + cols);
        Board board = Board.fromBits(
                rows,
                cols,
                random.longs(rows * cols / 64 + 1)
                        .map(bits -> bits | random.nextLong())
                        .toArray());
        String line = written(new Result.Hunter(new Origin("a", 0, Optional.empty()), List.of(), Hunter.solve(board)));

        Result.Hunter read = (Result.Hunter) reader(line).next().orElseThrow().toResult();

        assertThat(read.strategy().board()).isEqualTo(board);
        assertThat(written(read)).isEqualTo(line);
        assertThat(fitsItsSchema(line)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"side|false", "side|true", "king|false", "knight|false", "0,1;2,1|false", "1,1;0,2;16,-3|false"})
    void seededBoardsUnderEveryRuleAreConfirmedAndReadBack(String steps, boolean walled) throws IOException {
        Random random = new Random(steps.hashCode());
        for (int round = 0; round < 150; round++) {
            int rows = 1 + random.nextInt(round == 0 ? 400 : 25);
            int cols = 1 + random.nextInt(round == 0 ? 400 : 25);
            double share = 1 - 0.6 * random.nextDouble();
            Board board =
                    Board.fromBits(rows, cols, bits(rows * cols, share, random)).withSteps(Steps.parse(steps));
            Cell token = new Cell(random.nextInt(rows), random.nextInt(cols));
            board = random.nextBoolean() && board.isFree(token) ? board.withToken(token) : board;
            if (walled) {
                board = board.withWalls(
                        Walls.fromBits(rows, cols, bits(rows * cols, 0.1, random), bits(rows * cols, 0.1, random)));
            }
            Strategy strategy = Hunter.solve(board);
            String line = written(new Result.Hunter(
                    new Origin("a", 0, Optional.empty()), List.of(), strategy, Optional.of(Explanation.of(strategy))));

            assertThat(written(reader(line).next().orElseThrow().toResult())).isEqualTo(line);
            assertThat(fitsItsSchema(line)).isTrue();
        }
    }

    private static long[] bits(int count, double share, Random random) {
        BitSet bits = new BitSet();
        for (int bit = 0; bit < count; bit++) {
            bits.set(bit, random.nextDouble() < share);
        }
        return bits.toLongArray();
    }

    @Test
    void anotherWritersLegendIsRead() throws IOException {
        String ours = FrozenSamples.withRules().get(0);
        String theirs = ours.replace("\"3\":", "\"7x\":")
                .replace("\"7\":", "\"3\":")
                .replace("7x", "7")
                .replace("v3#", "v7#")
                .replace("^#7", "^#3");

        assertThat(written(reader(theirs).next().orElseThrow().toResult())).isEqualTo(ours + "\n");
    }

    @Test
    void unknownFieldsAreIgnored() throws IOException {
        String newer = DEMO.replace("\"rows\"", "\"later\":{\"partners\":[1.5,true,null]},\"rows\"");

        assertThat(written(reader(newer).next().orElseThrow().toResult())).isEqualTo(DEMO + "\n");
    }

    @Test
    void readingGoesOnAfterABrokenLine() throws IOException {
        RecordReader reader = reader("\r\n" + DEMO.substring(0, 70) + "\n" + DEMO + "\r\n");

        assertThatThrownBy(reader::next)
                .isInstanceOf(BrokenRecordException.class)
                .hasMessageStartingWith("r.jsonl: line 2: ");
        assertThat(reader.next().orElseThrow().summary().origin().source()).isEqualTo("demo.txt");
        assertThat(reader.next()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource(SAMPLES)
    void summariesNeedNoTables(String line) throws IOException {
        assertThat(reader(line).nextSummary().orElseThrow())
                .isEqualTo(reader(line).next().orElseThrow().summary());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"{\"a\":[1],\"format\":\"gridmate/1\"}|true", "{\"grid\":[\"..\"]}|false", "..#|false", "3 5|false"
            })
    void aResultFileIsToldFromABoardFileWithoutConsumingIt(String text, boolean isResult) throws IOException {
        var in = new BufferedInputStream(new ByteArrayInputStream(text.getBytes(UTF_8)));

        assertThat(RecordReader.startsWithRecord(in)).isEqualTo(isResult);
        assertThat(in).hasContent(text);
    }
}
