package io.gridmate.cli.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewCommandTest {
    @TempDir
    Path folder;

    @Test
    void printsEachMoveAndWhatShouldHaveBeenPlayed() throws IOException {
        Run run = review("...", "0 1\n0 0\n");

        assertThat(run).isEqualTo(new Run(0, """
                {"toMove":"first","winner":"second","over":true,"winningMoves":[],"mistakes":[0],"moves":[\
                {"index":0,"player":"first","row":0,"col":1,"verdict":"mistake",\
                "better":[{"row":0,"col":0},{"row":0,"col":2}]},\
                {"index":1,"player":"second","row":0,"col":0,"verdict":"winning"}]}
                """, ""));
    }

    @Test
    void anEmptyGameListsTheWinningStarts() throws IOException {
        assertThat(review("...", "").out()).isEqualTo("""
                {"toMove":"first","winner":"first","over":false,\
                "winningMoves":[{"row":0,"col":0},{"row":0,"col":2}],"mistakes":[],"moves":[]}
                """);
    }

    @Test
    void aGameMustOpenWhereStartSays() throws IOException {
        Path board = Files.writeString(folder.resolve("board.txt"), "...");

        Run elsewhere = Run.withInput("\n0 0\n", "review", board, "--moves=-", "--start=0,2");

        assertThat(elsewhere.status()).isEqualTo(1);
        assertThat(elsewhere.out()).isEmpty();
        assertThat(elsewhere.err()).contains("line 2: the game opens on (0,0), but --start asks for (0,2)");
        assertThat(Run.withInput("0 2\n", "review", board, "--moves=-", "--start=0,2"))
                .isEqualTo(review("...", "0 2\n"));
    }

    @Test
    void readsATranscriptSavedOnWindowsAndStandardInput() throws IOException {
        Run plain = review("..", "0 0\n0 1\n");

        assertThat(plain.out()).contains("\"verdict\":\"losing\"");
        assertThat(review("..", "\ufeff-1 -1\r\n0 0\r\n\r\n 0\t1 \r\n-1 -1")).isEqualTo(plain);
        assertThat(Run.withInput("0 0\n0 1\n", "review", folder.resolve("board.txt"), "--moves", "-"))
                .isEqualTo(plain);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    ...  | 0 0;;0 2      | moves.txt: line 3: illegal move: (0,2) is not next to the token at (0,0)
                    ...  | 0 0;0 1 2     | moves.txt: line 2: expected a move of two numbers, not '0 1 2'
                    ...  | 0 0;-1 -1;0 1 | moves.txt: line 3: the game goes on after a surrender
                    BAAB | 0 0           | board.txt: this is row and coins, and review takes hunter games
                    """)
    void refusesWhatItCannotReview(String board, String moves, String cause) throws IOException {
        Run run = review(board, moves.replace(';', '\n'));

        assertThat(run.err()).contains(cause);
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void followsTheStepsAndStartsFromAPlacedToken() throws IOException {
        Path board = Files.writeString(folder.resolve("king.txt"), ".K#\n.#.\n");

        Run run = Run.withInput("0 0\n", "review", board, "--steps", "king", "--token", "K", "--moves", "-");

        assertThat(run.out())
                .contains("\"winningMoves\":[{\"row\":1,\"col\":0}]", "\"better\":[{\"row\":1,\"col\":2}]");
    }

    @Test
    void namesAFolderThatIsGivenForEitherFile() throws IOException {
        Path board = Files.writeString(folder.resolve("board.txt"), "..\n");

        assertThat(Run.gridmate("review", board, "--moves", folder).err()).contains(folder.toString());
        assertThat(Run.gridmate("review", folder, "--moves", "-").err()).contains(folder.toString());
    }

    @Test
    void readsTheBoardFromANamedPipe() throws IOException, InterruptedException {
        String pipe = folder.resolve("pipe").toString();
        assertThat(new ProcessBuilder("mkfifo", pipe).start().waitFor()).isZero();
        Process writer = new ProcessBuilder("sh", "-c", "echo ... > \"$0\"", pipe).start();

        Run run = Run.withInput("0 0\n", "review", pipe, "--moves", "-");

        writer.destroy();
        assertThat(run).isEqualTo(review("...", "0 0\n"));
    }

    @Test
    void theBoardAndTheMovesCannotShareStandardInput() {
        Run run = Run.withInput("...\n", "review", "-", "--moves", "-");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("can be read only once");
    }

    private Run review(String board, String moves) throws IOException {
        return Run.gridmate(
                "review",
                Files.writeString(folder.resolve("board.txt"), board + "\n"),
                "--moves",
                Files.writeString(folder.resolve("moves.txt"), moves));
    }
}
