package io.gridmate.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.engine.Cell;
import io.gridmate.engine.Span;
import io.gridmate.engine.Steps;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SummaryCsvTest {
    private static final Origin ORIGIN = new Origin("a.txt", 2, Optional.of("hall"));

    @Test
    void theHeaderTellsSpreadsheetsThatTheFileIsUtf8() {
        assertThat(SummaryCsv.header()).startsWith(0xEF, 0xBB, 0xBF, 's');
    }

    @Test
    void aFirstPlayerWinShowsItsStart() {
        Summary hunt = new Summary.Hunter(
                ORIGIN, List.of(), Summary.Rules.CLASSIC, 3, 5, 9, 4, Optional.of(new Cell(1, 2)), 6);

        assertThat(filledCells(hunt))
                .isEqualTo("source=a.txt index=2 name=hall game=hunter rows=3 cols=5 freeCells=9 matchingSize=4"
                        + " play=first startRow=1 startCol=2 winningStartCount=6 steps=side walls=false");
    }

    @Test
    void aSecondPlayerWinHasNoStartButShowsItsWarnings() {
        List<Warning> warnings = List.of(new Warning("one", "..."), new Warning("two", "..."));
        Summary hunt = new Summary.Hunter(ORIGIN, warnings, Summary.Rules.CLASSIC, 1, 2, 2, 1, Optional.empty(), 0);

        assertThat(filledCells(hunt))
                .endsWith("matchingSize=1 play=second winningStartCount=0 warnings=one two steps=side walls=false");
    }

    @Test
    void theRulesAndTheTagsComeLast() {
        Origin tagged = new Origin("a.txt", 0, Optional.empty(), Optional.of("{\"traps\":0.5}"));
        Summary.Rules rules = new Summary.Rules(Steps.KING, Optional.of(new Cell(0, 1)), false);

        byte[] row = SummaryCsv.row(new Summary.Hunter(tagged, List.of(), rules, 1, 2, 0, 0, Optional.empty(), 0));

        assertThat(new String(row, UTF_8)).endsWith(",king,0,1,false,\"{\"\"traps\"\":0.5}\"\r\n");
    }

    @Test
    void rowAndCoinsShowsItsOpening() {
        assertThat(filledCells(new Summary.Coins(ORIGIN, List.of(), "ABBB", Optional.of(new Span(1, 3)))))
                .endsWith("game=row-and-coins rows=1 cols=4 play=first openingFrom=1 openingTo=3");
        assertThat(filledCells(new Summary.Coins(ORIGIN, List.of(), "BAB", Optional.empty())))
                .endsWith("cols=3 play=second");
    }

    @Test
    void aRejectionShowsItsCodeAndMessage() {
        assertThat(filledCells(
                        new Summary.Rejected(ORIGIN, new Problem("ragged-row", "line 3: short", OptionalLong.of(3)))))
                .isEqualTo("source=a.txt index=2 name=hall error=ragged-row message=line 3: short");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-1", "@SUM(A1)", "\uFF1D1"})
    void noNameBecomesAFormula(String formula) {
        assertThat(cellFor(formula)).isEqualTo("'" + formula);
        assertThat(cellFor("  " + formula)).isEqualTo("  '" + formula);
        assertThat(cellFor("\t" + formula)).isEqualTo("\"\t'" + formula + "\"");
        assertThat(cellFor("a;" + formula)).isEqualTo("\"a;'" + formula + "\"");
    }

    @Test
    void otherNamesAreOnlyQuoted() {
        assertThat(cellFor("a-b=c é")).isEqualTo("a-b=c é");
        assertThat(cellFor("a,\"b\"\nc")).isEqualTo("\"a,\"\"b\"\"\nc\"");
    }

    @Test
    void aNulCannotCutACellShort() {
        assertThat(cellFor("a\0b")).isEqualTo("a\uFFFDb");
    }

    private static String cellFor(String source) {
        Origin origin = new Origin(source, 7, Optional.empty());
        String row = new String(
                SummaryCsv.row(new Summary.Rejected(origin, new Problem("x", "y", OptionalLong.empty()))), UTF_8);
        return row.substring(0, row.lastIndexOf(",7,"));
    }

    private static String filledCells(Summary outline) {
        String[] names =
                new String(SummaryCsv.header(), UTF_8).substring(1).strip().split(",", -1);
        String[] cells = new String(SummaryCsv.row(outline), UTF_8).strip().split(",", -1);
        assertThat(cells).hasSameSizeAs(names);
        return IntStream.range(0, names.length)
                .filter(column -> !cells[column].isEmpty())
                .mapToObj(column -> names[column] + "=" + cells[column])
                .collect(Collectors.joining(" "));
    }
}
