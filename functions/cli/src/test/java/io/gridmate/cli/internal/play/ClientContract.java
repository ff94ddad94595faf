package io.gridmate.cli.internal.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every client must do: pass the referee, and speak the replay vectors. */
abstract class ClientContract {
    @TempDir
    Path folder;

    /** The words that follow {@code referee BOARD} to have the client play a result file's only record. */
    abstract List<String> refereeWords(Path result);

    /** Plays a result file's only record. The board is as the referee sends it, for the clients that read one. */
    abstract Run replay(Path result, String board, String heard) throws IOException, InterruptedException;

    @Test
    void passesTheRefereePlayingFirstAndSecondUpToAHundredByAHundred() throws IOException {
        SplittableRandom random = new SplittableRandom(5);
        String open = (".".repeat(100) + "\n").repeat(100);
        String holed = open.chars()
                .mapToObj(symbol -> symbol == '.' && random.nextInt(20) == 0 ? "#" : Character.toString(symbol))
                .collect(Collectors.joining());

        assertThat(referee("#\n")).contains("\"play\":\"second\",\"moveCount\":0");
        assertThat(referee(open)).contains("\"play\":\"second\"");
        assertThat(referee(holed)).contains("\"play\":\"first\"");
        assertThat(referee(corridor())).contains("\"play\":\"first\"");
    }

    /** One winding passage of 5,049 cells, where a random opponent cannot trap itself early. */
    private static String corridor() {
        String lane = ".".repeat(100) + "\n";
        String wall = "#".repeat(99);
        return (lane + wall + ".\n" + lane + "." + wall + "\n").repeat(24) + lane + wall + ".\n" + lane + wall + "#\n";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'steps':'king'",
                "'steps':'knight','token':'3,4'",
                "'steps':'0,1;2,2;1,-3'",
                "'token':'0,0'",
                "'token':'0,1'"
            })
    void passesTheRefereeUnderOtherRules(String rules) throws IOException {
        String board = Run.gridmate("generate", "--size", "7x9", "--traps", "4%", "--format", "jsonl")
                .out();

        assertThat(referee("{" + rules.replace('\'', '"') + "," + board.substring(1)))
                .contains("\"games\":2");
    }

    @Test
    void passesTheRefereeInAMazeOfThinWalls() throws IOException {
        String maze = Run.gridmate(
                        "generate",
                        "--family=maze",
                        "--walls",
                        "--size=9",
                        "--winner=second",
                        "--traps=15%",
                        "--format=jsonl")
                .out();

        assertThat(referee(maze)).contains("\"play\":\"second\"");
    }

    private String referee(String content) throws IOException {
        Path board = Files.writeString(folder.resolve("board"), content);
        Path result = Files.writeString(
                folder.resolve("result.jsonl"), Run.gridmate("analyze", board).out());
        List<Object> words = new ArrayList<>(List.of("referee", board, "--time-limit", 60, "--games", 2));
        words.addAll(refereeWords(result));

        Run run = Run.gridmate(words.toArray());

        assertThat(run.out()).as(run.err()).contains("\"verdict\":\"pass\"");
        return run.out();
    }

    @TestFactory
    Stream<DynamicTest> speaksTheReplayVectors() throws IOException {
        return ReplayVectors.ofBothFormats("games").stream()
                .map(game -> dynamicTest(game.name(), () -> {
                    Run run = replay(game.writeResult(folder), game.sentBoard(), game.moves("hears"));

                    boolean won = game.fields().get("outcome").asText().equals("won");
                    assertThat(run.out()).as(run.err()).isEqualTo(game.moves("says"));
                    assertThat(run.status()).isEqualTo(won ? 0 : 1);
                    assertThat(run.err()).matches(won ? "" : "(?s).*illegal move.*");
                }));
    }

    /** For the clients that are told the board. */
    final void assertRefusesOtherBoards() throws IOException, InterruptedException {
        List<ReplayVectors.Example> others = ReplayVectors.ofBothFormats("otherBoards");
        assertThat(others).isNotEmpty();
        for (ReplayVectors.Example other : others) {
            Run run = replay(other.writeResult(folder), other.sentBoard(), "-1 -1\n");

            assertThat(run.out()).as(other.name()).isEmpty();
            assertThat(run.err()).contains("holds no gridmate/1 strategy for this board");
            assertThat(run.status()).isEqualTo(1);
        }
    }
}
