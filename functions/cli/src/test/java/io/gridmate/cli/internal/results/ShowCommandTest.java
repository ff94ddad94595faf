package io.gridmate.cli.internal.results;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import io.gridmate.cli.internal.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShowCommandTest {
    private static final String MIXED = """
            {"name":"pair\\u001b[2J","grid":["..#"]}
            {"grid":["..","."]}
            {"cells":"ABB"}
            """;

    @TempDir
    Path folder;

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }

    @Test
    void everyBoardIsDrawnAndARejectedOneIsNamed() throws IOException {
        Run run = Run.gridmate("show", file("mixed.jsonl", MIXED));
        assertThat(run.out()).contains("○───○  ███", "#2: Alice wins: cover 1 to 2", "A  (b) (b)");
        assertThat(run.err()).contains("mixed.jsonl, board 1: ");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aStoredResultCanBeDrawnFromAnotherStartButNotUnderOtherRules() throws IOException {
        Path result =
                file("result.jsonl", Run.withInput(".....\n", "analyze", "-").out());

        assertThat(Run.gridmate("show", result, "--start", "0,2").out()).contains("Play first, at (0,2)");
        assertThat(Run.gridmate("show", result, "--start", "0,1").err()).contains("the start (0,1) loses");
        assertThat(Run.gridmate("show", result, "--steps", "king").status()).isEqualTo(2);
    }

    @Test
    void aNameCannotSteerTheTerminal() {
        Run run = Run.on(Set.of(Terminal.Stream.OUT), MIXED, "show", "-", "--index", 0);
        assertThat(run.out()).contains("(pair\\u001b[2J): Play second").doesNotContain("\033[2J");
        assertThat(run.status()).isZero();
    }

    @Test
    void aResultIsDrawnWithItsOwnStart() throws IOException {
        Path board = file("strip.txt", ".....\n");
        Path result = file(
                "result.jsonl", Run.gridmate("analyze", board, "--start", "0,2").out());
        assertThat(Run.gridmate("show", result).out()).contains("Play first, at (0,2)", "●───○   S   ○───●");
    }

    @Test
    void aWindowIsClippedToTheBoard() {
        Run run = Run.withInput("....\n....\n", "show", "-", "--window", "1,2,50,50");
        assertThat(run.out()).contains("Showing rows 1 to 1, columns 2 to 3.");
    }

    @Test
    void aPictureIsOfTheFirstBoardAndSaysSo() throws IOException {
        Path picture = folder.resolve("picture.png");
        Run run = Run.gridmate("show", file("mixed.jsonl", MIXED), "-o", picture);
        assertThat(run.status()).isZero();
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("holds 3 boards");
        assertThat(ImageIO.read(picture.toFile()).getWidth()).isGreaterThan(200);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --index  | 1        | 1 | there is no board 1
            --index  | -1       | 2 | counts from 0
            --window | 1,0,1,1  | 1 | begins off the board
            --window | 0,0,0,1  | 2 | is not ROW,COL,ROWS,COLS
            -o       | out.svg  | 2 | must end in .png
            """)
    void aWrongOptionIsExplained(String option, String value, int status, String message) {
        Run run = Run.withInput("..\n", "show", "-", option, value);
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err()).contains(message);
    }
}
