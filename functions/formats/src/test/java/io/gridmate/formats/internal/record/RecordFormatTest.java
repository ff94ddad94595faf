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
import io.gridmate.engine.Hunter;
import io.gridmate.formats.BrokenRecordException;
import io.gridmate.formats.Origin;
import io.gridmate.formats.RecordReader;
import io.gridmate.formats.Result;
import io.gridmate.formats.StoredRecord;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RecordFormatTest {
    private static final String SAMPLES = "io.gridmate.formats.internal.record.FrozenSamples#lines";
    private static final String DEMO = FrozenSamples.lines().get(0);
    private static Schema schema;

    @BeforeAll
    static void loadSchema() throws IOException {
        String text = Files.readString(Path.of(System.getProperty("gridmate.root"), "docs", "gridmate-1.schema.json"));
        schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(text);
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
        assertThat(schema.validate(line, InputFormat.JSON)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"first,second", "><v,><x", "matchingSize,size", "solved,rejected"})
    void theSchemaRefusesAMisshapenRecord(String right, String wrong) {
        assertThat(schema.validate(DEMO.replace(right, wrong), InputFormat.JSON))
                .isNotEmpty();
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
        assertThat(schema.validate(line, InputFormat.JSON)).isEmpty();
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

    @Test
    void summariesNeedNoTables() throws IOException {
        assertThat(reader(DEMO).nextSummary().orElseThrow())
                .isEqualTo(reader(DEMO).next().orElseThrow().summary());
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
