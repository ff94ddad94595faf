package io.gridmate.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.engine.Board;
import io.gridmate.engine.Cell;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.RowAndCoins;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnalyzerTest {
    private static final Origin ORIGIN = new Origin("test", 0, Optional.empty());

    private static Result solve(Options options, Board board) {
        return new Analyzer(options).solve(new Reading.Hunter(ORIGIN, List.of(), board));
    }

    @Test
    void aPackOfBothGamesGivesRecordsThatVerify() throws IOException {
        Path pack = Path.of(System.getProperty("gridmate.root"), "events/boards/pack.jsonl");
        ByteArrayOutputStream records = new ByteArrayOutputStream();

        Counts counts = new Analyzer(Options.defaults()).analyze(pack, records);

        assertThat(records.toString(UTF_8))
                .contains("\"source\":\"pack.jsonl\",\"index\":2", "hunter", "row-and-coins");
        assertThat(new RecordReader(new ByteArrayInputStream(records.toByteArray()), "records").verifyAll())
                .isEqualTo(counts);
        assertThat(counts.boards()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0,0 | is the token's own cell
            0,2 | is not one step from the token
            1,1 | is a trap
            5,5 | is off the board
            """)
    void aStartThatIsNoFirstMoveIsRejectedWithItsCause(String start, String cause) {
        Board board = Board.of("...", ".#.").withToken(new Cell(0, 0));

        Result result = solve(Options.defaults().with(Option.START, start), board);

        assertThat(((Result.Rejected) result).problem().message()).contains(cause);
    }

    @Test
    void aBoardThatCanBeSolvedButNotExplainedInTheHeapIsRefusedByName() {
        Board board = Board.fromBits(500, 500, new long[0]);
        Options tight = Options.defaults().withLimits(new Limits(Hunter.heapNeeded(board)));

        assertThat(solve(tight, board)).isInstanceOf(Result.Hunter.class);
        assertThat(((Result.Rejected) solve(tight.with(Option.EXPLAIN, "true"), board))
                        .problem()
                        .code())
                .isEqualTo("heap-limit");
    }

    @Test
    void tagsComeBackFromARecordAsTheyWereSpelled() throws IOException {
        Origin tagged =
                new Origin("test", 0, Optional.empty(), Optional.of("{\"traps\":0.50,\"set\":\"é\\n\",\"on\":true}"));
        ByteArrayOutputStream record = new ByteArrayOutputStream();
        RecordWriter.write(new Result.Coins(tagged, List.of(), new RowAndCoins("AB")), record);

        Summary stored = new RecordReader(new ByteArrayInputStream(record.toByteArray()), "record")
                .nextSummary()
                .orElseThrow();

        assertThat(stored.origin()).isEqualTo(tagged);
    }
}
