package io.gridmate.cli.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Several games on a board, and several boards at once. The programs are lines of shell. */
class GameSeriesTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    /** Plays second on one row of even length, pairing the cells from the left, and prints the game to standard error. */
    private static final String PAIRING =
            "echo -1 -1; while read r c; [ $r != -1 ]; do g=$g$c; echo 0 $((c ^ 1)); done; echo $g >&2";

    @TempDir
    Path folder;

    @Test
    void playsEveryGameOfASmallBoardOnceAndThenStops() throws IOException {
        Run run = referee("......", PAIRING);

        assertThat(run.err().lines())
                .containsExactlyInAnyOrder("024", "1", "24", "31", "4", "531", "1 of 1 boards passed");
        // After a placement on 1, 2, 3 or 4, the neighbour that is not the partner loses.
        assertThat(run.out()).endsWith("\"games\":6,\"decisions\":4,\"exhaustive\":true}\n");
    }

    @ParameterizedTest
    @CsvSource({"--games=2, 2, false", "--games=15, 15, true", "--opponent=random, 1, false"})
    void playsAsManyGamesAsAskedFor(String option, int games, boolean exhaustive) throws IOException {
        Run run = referee("......", PAIRING, option);

        JsonNode verdict = JSON.readTree(run.out());
        assertThat(verdict.get("games").asInt()).isEqualTo(games);
        assertThat(verdict.get("exhaustive").asBoolean()).isEqualTo(exhaustive);
        assertThat(run.err().lines()).hasSize(games + 1);
    }

    @Test
    void findsTheOneWrongReplyAndSavesThatGame() throws IOException {
        String wrongAt13 = PAIRING.replace("echo 0 $((c ^ 1))", "[ $g = 13 ] && echo 0 14 || echo 0 $((c ^ 1))");

        JsonNode verdict = JSON.readTree(referee(".".repeat(16), wrongAt13, "--games", 16, "--save", folder)
                .out());

        assertThat(verdict.get("message").asText()).isEqualTo("0 14 threw the win away; 0 12 would have kept it");
        assertThat(verdict.get("exhaustive").asBoolean()).isFalse();
        assertThat(folder.resolve("0.moves.txt")).hasContent("0 13\n0 14\n0 15");
    }

    /** Alice has five moves, and Bob can go wrong after the two that leave him an A and a B. */
    @Test
    void triesOtherMovesInRowAndCoinsToo() throws IOException {
        String bob = "echo -1 -1; read m; echo $m >&2; case $m in '0 0'|'2 2') echo 1 1;; '1 1') echo 0 0;; esac";

        Run run = referee("BAB", bob);

        assertThat(run.err().lines())
                .containsExactlyInAnyOrder("0 0", "1 1", "2 2", "0 1", "1 2", "1 of 1 boards passed");
        assertThat(run.out()).endsWith("\"games\":5,\"decisions\":2,\"exhaustive\":true}\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            0,0 | "verdict":"pass"
            0,2 | "message":"the program opened on 0 0, but --start asks for 0 2","better":{"row":0,"col":2}
            0,2 | "verdict":"wrong-start"
            0,1 | "verdict":"rejected","code":"losing-start"
            """)
    void holdsTheProgramToTheStartOnBoardsAndOnRecords(String start, String expected) throws IOException {
        String record = Run.withInput("...\n", "analyze", "-").out();

        for (String content : List.of("...", record)) {
            Run run = referee(content, "echo 0 0; read m; echo 0 2; read m", "--start", start);

            assertThat(run.out()).contains(expected);
            assertThat(run.status()).isEqualTo(start.equals("0,0") ? 0 : 1);
        }
    }

    /** The first board's program cannot move until the second's is done, so judging them in turn would time out. */
    @Test
    void playsBoardsSideBySideAndPrintsThemInOrder() throws IOException {
        Path boards = Files.writeString(folder.resolve("two.txt"), "1 1\n.\n1 2\n.#\n");
        String script = "read n m; read row; while [ $m = 1 ] && [ ! -e \"$0\" ]; do sleep 0.05; done;"
                + " echo 0 0; read move; touch \"$0\"";

        Run run = Run.gridmate("referee", boards, "--threads", 2, "--", "sh", "-c", script, folder.resolve("done"));

        assertThat(run.out())
                .containsSubsequence("\"index\":0,\"verdict\":\"pass\"", "\"index\":1,\"verdict\":\"pass\"");
    }

    @Test
    void givesTheSameVerdictsOnAnyNumberOfThreads() throws IOException {
        String boards = "1 4\n....\n1 3\n...\n1 8\n........\n2 2\n.\n1 2\n..\n".repeat(2);

        assertThat(referee(boards, PAIRING, "--threads", 4).out())
                .hasLineCount(10)
                .isEqualTo(referee(boards, PAIRING, "--threads", 1).out());
    }

    @Test
    void printsTheVerdictsThatComeBeforeADamagedRecord() throws IOException {
        String record = Run.withInput("..\n", "analyze", "-").out();

        Run run = referee(record + record.replace("><", ">>"), PAIRING);

        assertThat(run.out()).hasLineCount(1).contains("\"verdict\":\"pass\"");
        assertThat(run.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"--games=0", "--threads=0", "--start=1"})
    void refusesAWrongOption(String option) throws IOException {
        assertThat(referee("..", PAIRING, option).status()).isEqualTo(2);
    }

    private Run referee(String boards, String script, Object... options) throws IOException {
        Path file = Files.writeString(folder.resolve("boards"), boards + "\n");
        List<Object> words = new ArrayList<>(List.of("referee", file, "--no-board"));
        words.addAll(List.of(options));
        words.addAll(List.of("--", "sh", "-c", script));
        return Run.gridmate(words.toArray());
    }
}
