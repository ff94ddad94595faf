package io.gridmate.cli.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The programs on trial are lines of shell. */
class RefereeCommandTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{2}: {1}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    ...  | echo 0 0; read m; echo 0 2; read m    | pass             |   |
                    "#"  | echo -1 -1; read m; echo; echo hm >&2 | pass             |   |
                    ABB  | echo 1 2                              | pass             |   |
                    BB   | echo -1 -1; read m                    | pass             |   |
                    ...  | echo 0 0; read m; echo 0 0            | illegal-move     | 2 | (0,0) has been visited
                    ".#" | echo 0 1                              | illegal-move     | 0 | (0,1) is a trap
                    ..   | echo 5 5                              | illegal-move     | 0 | (5,5) is off the board
                    ...  | echo 0 0; read m; echo -1 -1          | illegal-move     | 2 | when it had a move to make
                    ...  | echo thinking                         | illegal-move     | 0 | not 'thinking'
                    ...  | while printf 1234567; do :; done      | illegal-move     | 0 | expected a move
                    ABB  | echo 0 2                              | illegal-move     | 0 | would leave no cell empty
                    ...  | echo 0 1; read m; read m              | mistake          | 0 | 0 1 threw the win away
                    ABB  | echo 0 0; read m                      | mistake          | 0 | 1 2 would have kept it
                    ...  | echo -1 -1; read m; exit 9            | wrong-side       | 0 | should have said 0
                    ..   | echo 0 0; read m; read m              | wrong-side       | 0 | should have said -1 -1
                    BAB  | echo 1 1; read m                      | wrong-side       | 0 | should have said -1 -1
                    ...  | echo 0 0; exit 7                      | crash            | 2 | exited with status 7 before
                    .    | echo 0 0; read m; exit 4              | crash            | 1 | exited with status 4 after
                    .    | echo 0 0; read m; echo bye            | talked-after-end | 1 | said 'bye'
                    """)
    void judgesAProgram(String board, String script, String word, Integer moveIndex, String message)
            throws IOException {
        Run run = referee(board, script, "--no-board");

        JsonNode verdict = JSON.readTree(run.out());
        assertThat(verdict.get("verdict").asText()).as(run.out()).isEqualTo(word);
        assertThat(run.status()).isEqualTo(word.equals("pass") ? 0 : 1);
        if (moveIndex != null) {
            assertThat(verdict.get("moveIndex").asInt()).isEqualTo(moveIndex);
            assertThat(verdict.get("message").asText()).contains(message);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sleep 60 & echo $! >&2; wait", "(sleep 24 & echo $! >&2); sleep 73"})
    void aSilentProgramTimesOutAndIsEndedWithAllThatItStarted(String script) throws Exception {
        String board = (".".repeat(500) + "\n").repeat(500); // More than a pipe holds, and never read.

        Run run = referee(board, script, "--time-limit", 1);

        assertThat(run.out()).contains("\"verdict\":\"timeout\"", "made no move within 1.0 s");
        long child = Long.parseLong(run.err().lines().findFirst().orElseThrow());
        // A process that has ended has no command, even while it waits to be reaped.
        for (int i = 0; i < 100 && isRunning(child); i++) {
            TimeUnit.MILLISECONDS.sleep(50);
        }
        assertThat(isRunning(child)).isFalse();
    }

    private static boolean isRunning(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent();
    }

    @Test
    void aProgramThatOutstaysTheSurrenderTimesOut() throws IOException {
        Run run = referee(".", "echo 0 0; cat >/dev/null", "--time-limit", 1);

        assertThat(run.out()).contains("\"verdict\":\"timeout\"", "after the game was over");
    }

    @Test
    void sendsTheBoardAndPassesOnStandardError() throws IOException {
        assertThat(referee(".#\n##", "head -n 3 >&2").err()).startsWith("2 2\n.#\n##\n");
        assertThat(referee("abba", "head -n 2 >&2").err()).startsWith("1 4\nABBA\n");
    }

    @Test
    void sendsOtherRulesBeforeTheBoardAndSavesThemForReview() throws IOException {
        String walled = "{\"grid\":[\"...\"],\"token\":\"0,1\",\"walls\":[\"|..\"]}";

        Run run = referee(walled, "head -n 5 >&2", "--save", folder);

        assertThat(run.err()).startsWith("token 0 1\nwalls 1\n|..\n1 3\n.#.\n");
        assertThat(Run.gridmate("review", folder.resolve("0.board.jsonl"), "--moves", folder.resolve("0.moves.txt"))
                        .out())
                .contains("\"winningMoves\":[{\"row\":0,\"col\":2}]");
        assertThat(referee("..", "head -n 3 >&2", "--steps", "1,2").err()).startsWith("steps 2 -1 -2 1 2\n1 2\n..\n");
    }

    /** After the mistake 0 1, the reply 0 0 wins and 0 2 hands the game back. */
    @Test
    void thePerfectOpponentAlwaysPunishesAndTheRandomOneFollowsItsSeed() throws IOException {
        String blunderer = "echo 0 1; read r c; [ $c = 2 ] && echo 1 2; read m";
        Set<String> againstPerfect = new HashSet<>();
        Set<String> againstRandom = new HashSet<>();
        for (int seed = 0; seed < 8; seed++) {
            Object[] random = {"--no-board", "--seed", seed, "--opponent", "random"};
            Run run = referee("...\n##.\n.##", blunderer, random);
            assertThat(referee("...\n##.\n.##", blunderer, random)).isEqualTo(run);
            againstRandom.add(outcome(run));
            againstPerfect.add(outcome(referee("...\n##.\n.##", blunderer, "--no-board", "--seed", seed)));
        }

        assertThat(againstPerfect).containsExactly("mistake, second");
        assertThat(againstRandom).containsExactlyInAnyOrder("mistake, second", "mistake, first");
    }

    private static String outcome(Run run) throws IOException {
        JsonNode verdict = JSON.readTree(run.out());
        return verdict.get("verdict").asText() + ", " + verdict.path("winner").asText();
    }

    @Test
    void savingReplacesEarlierGamesButNeverSomeoneElsesFiles() throws IOException {
        Path games = folder.resolve("games");
        assertThat(referee(".", "echo 0 0; read m", "--no-board", "--save", games)
                        .status())
                .isZero();
        assertThat(referee("#.", "echo 0 1; read m", "--no-board", "--save", games)
                        .status())
                .isZero();
        assertThat(games.resolve("0.moves.txt")).hasContent("0 1");

        Path own = Files.writeString(folder.resolve("0.board.txt"), "mine");
        assertThat(referee(".", "echo 0 0; read m", "--no-board", "--save", folder)
                        .status())
                .isEqualTo(2);
        assertThat(own).hasContent("mine");
    }

    @Test
    void aSavedGameIsReadyForReview() throws IOException {
        String script = "echo 0 0; read m; echo 1 1; read m; read m";
        Run run = referee("...\n#.#\n#.#", script, "--no-board", "--save", folder.resolve("games"));

        JsonNode verdict = JSON.readTree(run.out());
        Run review = Run.gridmate(
                "review",
                verdict.get("boardFile").asText(),
                "--moves",
                verdict.get("movesFile").asText());

        assertThat(verdict.get("moveIndex").asInt()).isEqualTo(2);
        assertThat(verdict.get("better")).hasToString("{\"row\":0,\"col\":2}");
        assertThat(review.out()).contains("\"winner\":\"second\",\"over\":true", "\"mistakes\":[2]");
    }

    @Test
    void judgesEveryBoardOfAZipInAFolderAndGoesOnAfterABadOne() throws IOException {
        Map<String, String> tests =
                new TreeMap<>(Map.of("1.in", "1 1\n.\n", "2.in", "2 2\n..\n.\n", "3.in", "1 1\n#\n"));
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("tests.zip")))) {
            for (Map.Entry<String, String> test : tests.entrySet()) {
                zip.putNextEntry(new ZipEntry(test.getKey()));
                zip.write(test.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }

        Run run = Run.gridmate("referee", folder, "--no-board", "--", "sh", "-c", "echo 0 0; read m");

        assertThat(run.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .isEqualTo(
                                        "{\"source\":\"tests.zip\",\"index\":0,\"name\":\"1.in\",\"verdict\":\"pass\","
                                                + "\"game\":\"hunter\",\"play\":\"first\",\"moveCount\":1,\"winner\":\"first\","
                                                + "\"games\":1,\"decisions\":0,\"exhaustive\":true}"),
                        line -> assertThat(line).contains("\"verdict\":\"rejected\",\"code\":\"ragged-row\""),
                        line -> assertThat(line).contains("\"verdict\":\"illegal-move\""));
        assertThat(run.err()).contains("1 of 3 boards passed");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void neverPassesWithoutHavingJudged() throws IOException {
        assertThat(Run.gridmate("referee", folder, "--", "true").status()).isEqualTo(1);
        assertThat(Run.gridmate("referee", folder, "true").status()).isEqualTo(2);
        assertThat(Run.gridmate("referee", folder, "--").status()).isEqualTo(2);
        assertThat(Run.gridmate("referee", "--", "true").status()).isEqualTo(2);
        assertThat(referee(".", "true", "--time-limit", 0).status()).isEqualTo(2);
        assertThat(Run.gridmate("referee", folder, "--", folder.resolve("missing"))
                        .status())
                .isEqualTo(3);
    }

    private Run referee(String board, String script, Object... options) throws IOException {
        List<Object> words = new ArrayList<>(List.of("referee", Files.writeString(folder.resolve("b"), board + "\n")));
        words.addAll(List.of(options));
        words.addAll(List.of("--", "sh", "-c", script));
        return Run.gridmate(words.toArray());
    }
}
