package io.gridmate.cli.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import io.gridmate.cli.internal.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The boards here have one maximum matching each, so the moves do not depend on the matcher. */
class PlayCommandTest {
    @TempDir
    Path folder;

    /** A semicolon stands for the end of a line. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    1 4;....;0 1;-1 -1             | -1 -1;0 0
                    1 4;....;0 0;0 2;-1 -1;ignored | -1 -1;0 1;0 3
                    2 1;#;.;-1 -1                  | 1 0
                    1 1;#;-1 -1                    | -1 -1
                    1 4;ABBB                       | 1 3
                    bbba                           | 0 2
                    1 2;BB;0 0                     | -1 -1
                    1 5;BAAAB;2 2;4 4              | -1 -1;1 1;3 3
                    1 7;BAAAAAB;2 3;5 5;0 0        | -1 -1;1 1;4 4
                    1 5;BAAAB;-1 -1                | -1 -1
                    token 0 0;1 4;#...;0 2;-1 -1   | 0 1;0 3
                    steps 1 0 2;1 3;.#.;0 0;-1 -1  | -1 -1;0 2
                    walls 1;+..;1 3;...;-1 -1      | 0 0
                    """)
    void playsTheBoardThatItIsSent(String input, String output) {
        Run run = Run.withInput(input.replace(";", "\r\n"), "play");

        assertThat(run).isEqualTo(new Run(0, output.replace(';', '\n') + "\n", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    ""                  | ended before the board
                    hello               | line 1: expected the board's size, N M, not 'hello'
                    0 5                 | line 1: a board has 1 to 100000000 cells, not 0 by 5
                    999999999 999999999 | line 1: a board has 1 to 100000000 cells
                    2 2;..              | ended before row 1 of the board
                    2 2;..;...          | line 3: expected a row of 2 cells, not '...'
                    1 2;.x              | line 2: column 1 is 'x', not '.' or '#'
                    steps king          | line 1: expected steps K, then K times DOWN RIGHT, not 'steps king'
                    steps 1 0 0         | line 1: the step 0,0 does not move the token
                    token 1             | line 1: expected token ROW COL
                    token 0 2;1 2;..    | off the board
                    walls 2;..          | ended before row 1 of the walls
                    walls 1;x           | line 2: cell (0,0) of the walls is 'x'
                    walls 1;.;1 2;..    | line 4:
                    1 2;..              | ended before the game did
                    1 2;..;left         | line 3: expected a move of two numbers, not 'left'
                    1 2;..;;0 2         | line 4: illegal move: (0,2) is off the board
                    1 3;BAB;0 2         | line 3: illegal move: the span 0 to 2 would leave no cell empty
                    """)
    void refusesBadInputNamingItsLine(String input, String cause) {
        Run run = Run.withInput(input.replace(';', '\n'), "play");

        assertThat(run.err()).contains(cause);
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void playsTheChosenBoardOfAFileOrOfItsResult() throws IOException {
        Path boards = Files.writeString(folder.resolve("two.txt"), "1 2\n..\n1 3\n##.\n");
        Path result = Files.writeString(
                folder.resolve("result"), Run.gridmate("analyze", boards).out());

        for (Path file : new Path[] {boards, result}) {
            assertThat(Run.withInput("-1 -1\n", "play", file)).isEqualTo(new Run(0, "-1 -1\n", ""));
            assertThat(Run.withInput("-1 -1\n", "play", file, "--index", 1)).isEqualTo(new Run(0, "0 2\n", ""));
            assertThat(Run.gridmate("play", file, "--index", 2).err()).contains("there is no board 2");
            assertThat(Run.gridmate("play", file, "--index", -1).status()).isEqualTo(2);
        }
    }

    @Test
    void refusesADamagedRecordAndARejectedBoardBeforeSpeaking() throws IOException {
        Path board = Files.writeString(folder.resolve("board.txt"), "..\n");
        Path damaged = Files.writeString(
                folder.resolve("damaged"), Run.gridmate("analyze", board).out().replace("><", ">>"));
        Path ragged = Files.writeString(folder.resolve("ragged.txt"), "2 3\n...\n..\n");

        for (Path file : new Path[] {damaged, ragged}) {
            Run run = Run.gridmate("play", file);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).contains(file + ": line ");
            assertThat(run.status()).isEqualTo(1);
        }
    }

    @Test
    void optionsForAFileAreNotIgnoredWithoutOne() {
        assertThat(Run.gridmate("play", "--index", 1).err()).contains("--index needs a FILE");
    }

    @Test
    void opensOnTheStartThatIsAskedFor() {
        assertThat(Run.withInput("1 3\n...\n-1 -1\n", "play", "--start", "0,0").out())
                .isEqualTo("0 0\n");
        assertThat(Run.withInput("1 3\n...\n-1 -1\n", "play", "--start", "0,2").out())
                .isEqualTo("0 2\n");
        assertThat(Run.withInput("1 3\n...\n", "play", "--start", "0,1").err()).contains("the start (0,1) loses");
    }

    @Test
    void aPersonStepsFromAPlacedTokenAndIsStoppedByAWall() {
        Run run = atTerminal("token 0 1\nwalls 1\n|...\n1 4\n.#..\nleft\nright\n");

        assertThat(run.out())
                .containsSubsequence(
                        "on the board already", "never through a wall", "Not allowed: (0,0)", "Gridmate plays 0 3.");
    }

    @Test
    void aPersonSeesTheBoardAndIsAskedAgain() {
        Run run = atTerminal("1 4\n....\nleft\n9 9\n(0, 0)\na\nRight\n");

        assertThat(run.out())
                .containsSubsequence(
                        "You move first.",
                        "Type ROW COL, or quit.",
                        "Not allowed: (9,9) is off the board",
                        "Gridmate plays 0 1.",
                        "(@)",
                        "Not allowed: (0,0) has been visited.",
                        "Gridmate plays 0 3.",
                        "You have no move.",
                        "Gridmate wins.");
        assertThat(run.status()).isZero();
    }

    @Test
    void aPersonCanCoverOneCellByItsNumberOrGiveUp() {
        assertThat(atTerminal("BAB\n0\n").out()).containsSubsequence("Gridmate plays 1 1.", "One cell is left.");
        assertThat(atTerminal("BAB\nquit\n").out()).endsWith("Gridmate wins.\n");
        assertThat(atTerminal("BAB\n").status()).isZero();
    }

    private static Run atTerminal(String typed) {
        return Run.on(EnumSet.allOf(Terminal.Stream.class), typed, "play");
    }
}
