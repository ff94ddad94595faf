package io.gridmate.formats.internal.record;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridmate.engine.Board;
import io.gridmate.engine.Hunter;
import io.gridmate.engine.Steps;
import io.gridmate.formats.BrokenRecordException;
import io.gridmate.formats.Origin;
import io.gridmate.formats.Result;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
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
            0 | "first","start"         | "second","start":null,"x" | play is second, but a first move wins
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

    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = ';', textBlock = """
            0 ; gridmate/2           ; gridmate/1           ; cell (1,1) of partners holds an unknown symbol
            0 ; solved               ; rejected             ; gridmate/2 is only for solved hunter boards
            0 ; "steps"              ; "moves"              ; steps is missing
            0 ; "token"              ; "piece"              ; token is missing
            0 ; "walls"              ; "fences"             ; walls is missing
            0 ; "9":                 ; "#":                 ; not one allowed symbol
            0 ; "9":                 ; "99":                ; not one allowed symbol
            0 ; [-1,1]               ; [-1]                 ; the step 9 is not two whole numbers
            0 ; "9":[-1,1],          ; ''                   ; steps lacks the reverse of 1,-1
            0 ; "9":[-1,1]           ; "9":[1,1]            ; steps has two symbols for 1,1
            0 ; "9":                 ; "0":[0,0],"9":       ; the step 0,0 does not move
            0 ; "<":                 ; "L":                 ; steps must write 0,-1 as <
            0 ; "walls":null         ; "walls":["..."]      ; walls should be null
            0 ; "row":0,"col":0      ; "row":0,"col":1      ; token is not a cell that is written as #
            0 ; "row":0,"col":0      ; "row":0,"col":5      ; token is not a cell that is written as #
            0 ; "v3#"                ; "v1#"                ; cell (1,1) is not its partner's partner
            1 ; ".W."                ; "WW."                ; cell (1,0) of winningStarts should be .
            2 ; "|_."                ; "|+."                ; cell (0,1) is not its partner's partner
            2 ; "|_."                ; "|.."                ; cell (0,2) of winningStarts should be W
            2 ; "|_."                ; "|-."                ; cell (0,1) of walls holds an unknown symbol
            2 ; "|_."                ; "|_|"                ; cell (0,2) of walls has a wall on the outer border
            2 ; "|_.",               ; ''                   ; walls is not rows by cols
            2 ; "...",".W#"          ; "W..",".W#"          ; cell (0,0) of winningStarts should be .
            2 ; "v><","^.#"          ; ".><","><#"          ; start is not an unmatched cell
            2 ; "DCC"                ; "ACC"                ; cell (0,0) of regions should be D
            2 ; "uncovered":1        ; "uncovered":3        ; uncovered is 3, but the table has 1
            2 ; ".><","..#"          ; "v><","^.#"          ; cell (0,0) of forced should be .
            2 ; ".><","..#"          ; "...","..#"          ; cell (0,1) of forced should be >
            2 ; "428"                ; "628"                ; cell (0,0) of possible should be 4
            2 ; "unique":false       ; "unique":true        ; unique should be false
            2 ; "unique":false       ; "unique":null        ; unique is not true or false
            4 ; "DD##C"              ; "DA##C"              ; cell (0,1) of regions should be D
            4 ; "unique":null        ; "unique":false       ; unique should be null
            4 ; "forced":null,       ; ''                   ; forced should be null
            6 ; "6c#2a8#4","39#      ; "28#2a8#4","28#      ; cell (0,0) of possible should be 6
            6 ; "explanation":       ; "explanation":7,"x": ; explanation is not an object
            """)
    void aBrokenRuleOrExplanationIsNamed(int sample, String right, String wrong, String rule) {
        assertBroken(FrozenSamples.withRules().get(sample).replace(right, wrong), rule);
    }

    @Test
    void aStartThatTheTokenCannotReachIsCaught() {
        String record = FrozenSamples.withRules()
                .get(2)
                .replace("\"v><\",\"^.#\"", "\".><\",\"><#\"")
                .replace("\"row\":1,\"col\":1", "\"row\":0,\"col\":0");

        assertBroken(record, "start is not one step from the token");
    }

    /**
     * Two triangles of king's steps, each a pair and an unmatched cell, with one step between the pairs. The only
     * augmenting path goes round both triangles. The boards differ in which cell of a pair that step leaves from, so a
     * search that does not shrink blossoms misses some, whichever neighbour it tries first.
     */
    @ParameterizedTest
    @ValueSource(strings = {"><>< .##.", ".##. ><><", ".v## #^## ##v# ##^.", "##v. ##^# #v## .^##"})
    void anAugmentingPathThroughABlossomIsFound(String rows) throws IOException {
        List<String> table = List.of(rows.split(" "));
        Board board = Board.of(
                        table.stream().map(row -> row.replaceAll("[^#]", ".")).toList())
                .withSteps(Steps.KING);
        String right = FrozenSamples.written(
                new Result.Hunter(new Origin("a", 0, Optional.empty()), List.of(), Hunter.solve(board)));
        String planted = right.replace("\"matchingSize\":3", "\"matchingSize\":2")
                .replaceFirst("\"partners\":\\[.*?]", "\"partners\":[\"" + String.join("\",\"", table) + "\"]");

        assertBroken(planted, "ends an augmenting path, so the matching is not maximum");
    }

    private static void assertBroken(String record, String rule) {
        assertThatThrownBy(
                        () -> FrozenSamples.reader(record).next().orElseThrow().verify())
                .isInstanceOf(BrokenRecordException.class)
                .hasMessageStartingWith("r.jsonl: line 1: ")
                .hasMessageContaining(rule);
    }
}
