package io.gridmate.formats.internal.record;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridmate.formats.BrokenRecordException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorruptedRecordTest {
    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = '|', textBlock = """
            0 | gridmate/1              | gridmate/9              | format is not gridmate/1
            0 | "source"                | "from"                  | source is missing
            0 | "index":0               | "index":-1              | index is negative
            0 | "index":0               | "index":0.5             | index is not a whole number
            0 | "index":0               | "index":0,"index":0     | Duplicate field
            0 | solved                  | done                    | status is neither
            0 | hunter                  | chess                   | game is neither
            0 | "rows":3                | "rows":4                | partners is not rows by cols
            0 | "cols":3                | "cols":4294967299       | cols is too large
            0 | Sha256":"               | Sha256":"0              | boardSha256 is not that of the board
            0 | "freeCells":9           | "freeCells":8           | freeCells is 8, but the table has 9
            0 | "matchingSize":4        | "matchingSize":3        | matchingSize is 3, but the table has 4
            0 | Count":5                | Count":4                | winningStartCount is 4
            0 | first                   | second                  | play disagrees with start
            0 | "first","start"         | "second","start":null,"x" | play is second, but a cell is unmatched
            0 | "row":2,"col":2         | "row":1,"col":1         | start is not an unmatched cell
            0 | "row":2,"col":2         | "row":1,"col":5         | start is not an unmatched cell
            0 | "><v"                   | "><"                    | row 1 of partners has 3 cells
            0 | "><v"                   | 7                       | not a string
            0 | "><v"                   | "<>v"                   | cell (0,0) is not its partner's partner
            0 | "><v","><^"             | "><>","<><"             | cell (0,2) is not its partner's partner
            0 | "><."                   | "><?"                   | cell (2,2) of partners holds an unknown symbol
            0 | "><."                   | "><Į"                   | cell (2,2) of partners holds an unknown symbol
            0 | ".W."                   | "..."                   | cell (1,1) of winningStarts should be W
            0 | ".W."                   | "WW."                   | cell (1,0) of winningStarts should be .
            0 | ,".W."                  | ''                      | winningStarts is not rows by cols
            0 | "W.W"]}                 | "W.W"]                  | the line ends inside its record
            0 | "W.W"]}                 | "W.W"]} {}              | more follows
            1 | "second","start":null   | "first","start":{"row":0,"col":0} | start is not an unmatched cell
            1 | ".#."                   | "..."                   | cell (1,1) of winningStarts should be #
            4 | ABBB                    | BBBB                    | winner is wrong
            4 | ABBB                    | ABCB                    | a symbol other than A and B
            4 | ABBB                    | A                       | fewer than two
            4 | Alice                   | Bob                     | winner disagrees with play
            4 | "to":3                  | "to":2                  | opening should be from 1 to 3
            5 | BAB                     | BAA                     | winner is wrong
            6 | "code"                  | "kind"                  | code is missing
            """)
    void theFirstBrokenRuleIsNamed(int sample, String right, String wrong, String rule) {
        assertBroken(FrozenSamples.lines().get(sample).replace(right, wrong), rule);
    }

    @ParameterizedTest
    @ValueSource(strings = {"><v ><^ ...", "v.v ^v^ .^."})
    void aConsistentTableThatIsNotMaximumIsCaught(String rows) {
        String table = '"' + rows.replace(" ", "\",\"") + '"';
        String record = FrozenSamples.lines()
                .get(0)
                .replace("\"><v\",\"><^\",\"><.\"", table)
                .replace("\"matchingSize\":4", "\"matchingSize\":3");

        assertBroken(record, "the matching is not maximum");
    }

    private static void assertBroken(String record, String rule) {
        assertThatThrownBy(
                        () -> FrozenSamples.reader(record).next().orElseThrow().verify())
                .isInstanceOf(BrokenRecordException.class)
                .hasMessageStartingWith("r.jsonl: line 1: ")
                .hasMessageContaining(rule);
    }
}
