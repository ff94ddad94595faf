package io.gridmate.cli.internal.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gridmate.cli.internal.Run;
import java.io.File;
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

/** What every client must do: pass the referee, and speak the replay vectors. */
abstract class ClientContract {
    static final Path ROOT = Path.of(System.getProperty("gridmate.root"));
    private static final ObjectMapper JSON = new ObjectMapper();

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

    private String referee(String rows) throws IOException {
        Path board = Files.writeString(folder.resolve("board.txt"), rows);
        Path result = Files.writeString(
                folder.resolve("result.jsonl"), Run.gridmate("analyze", board).out());
        List<Object> words = new ArrayList<>(List.of("referee", board, "--time-limit", 60));
        words.addAll(refereeWords(result));

        Run run = Run.gridmate(words.toArray());

        assertThat(run.out()).as(run.err()).contains("\"verdict\":\"pass\"");
        return run.out();
    }

    @TestFactory
    Stream<DynamicTest> speaksTheReplayVectors() throws IOException {
        return vectors("games")
                .map(game -> dynamicTest(game.get("name").asText(), () -> {
                    Run run = replay(resultOf(game), sent(recordOf(game).get("board")), moves(game.get("hears")));

                    boolean won = game.get("outcome").asText().equals("won");
                    assertThat(run.out()).isEqualTo(moves(game.get("says")));
                    assertThat(run.status()).isEqualTo(won ? 0 : 1);
                    assertThat(run.err()).matches(won ? "" : "(?s).*illegal move.*");
                }));
    }

    /** For the clients that are told the board. */
    final void assertRefusesOtherBoards() throws IOException, InterruptedException {
        List<JsonNode> others = vectors("otherBoards").toList();
        assertThat(others).isNotEmpty();
        for (JsonNode other : others) {
            Run run = replay(resultOf(other), sent(other.get("board")), "-1 -1\n");

            assertThat(run.out()).as(other.get("name").asText()).isEmpty();
            assertThat(run.err()).contains("holds no gridmate/1 strategy for this board");
            assertThat(run.status()).isEqualTo(1);
        }
    }

    private static JsonNode vectors() throws IOException {
        return JSON.readTree(ROOT.resolve("clients/replay-vectors.json").toFile());
    }

    private static Stream<JsonNode> vectors(String list) throws IOException {
        return vectors().get(list).valueStream();
    }

    private static JsonNode recordOf(JsonNode vector) throws IOException {
        return vectors().get("records").get(vector.get("record").asText());
    }

    private Path resultOf(JsonNode vector) throws IOException {
        return Files.writeString(
                folder.resolve("result.jsonl"), recordOf(vector).get("record") + "\n");
    }

    private static String sent(JsonNode rows) {
        String size = rows.size() + " " + rows.get(0).asText().length() + "\n";
        return size + rows.valueStream().map(row -> row.asText() + "\n").collect(Collectors.joining());
    }

    private static String moves(JsonNode pairs) {
        return pairs.valueStream()
                .map(pair -> pair.get(0) + " " + pair.get(1) + "\n")
                .collect(Collectors.joining());
    }

    /** Runs a command in a folder, which also takes its input and error files. */
    static Run execute(Path folder, String input, List<String> command) throws IOException, InterruptedException {
        Path errors = folder.resolve("errors");
        Process process = new ProcessBuilder(command)
                .redirectInput(Files.writeString(folder.resolve("input"), input).toFile())
                .redirectError(errors.toFile())
                .start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, Files.readString(errors));
    }

    static void require(String tool) {
        boolean found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(directory -> Files.isExecutable(Path.of(directory, tool)));
        String reason = tool + " is not on PATH";
        assertThat(found || !"true".equals(System.getenv("CI"))).as(reason).isTrue();
        assumeTrue(found, reason);
    }
}
