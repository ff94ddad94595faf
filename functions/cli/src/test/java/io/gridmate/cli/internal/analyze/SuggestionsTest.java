package io.gridmate.cli.internal.analyze;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import io.gridmate.cli.internal.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SuggestionsTest {
    @TempDir
    Path folder;

    /** A real shell splits the suggested flags, as it would when they are pasted. */
    @ParameterizedTest
    @ValueSource(strings = {"'$", "*\\", "`!"})
    void theFlagsOfARejectionReadItsBoardWhenPastedIntoAShell(String symbols) throws IOException {
        Path board = Files.writeString(
                folder.resolve("board.txt"),
                "aab\naaa\n".replace('a', symbols.charAt(0)).replace('b', symbols.charAt(1)));

        String verdict =
                Run.on(Set.of(Terminal.Stream.OUT), "", "analyze", board).out().strip();
        String flags = verdict.substring(verdict.lastIndexOf("; try ") + 6).split(" or ", -1)[0];
        Process shell = new ProcessBuilder("bash", "-c", "printf '%s\\n' " + flags).start();
        Stream<String> words = new String(shell.getInputStream().readAllBytes(), UTF_8).lines();

        assertThat(Run.gridmate(Stream.concat(Stream.of("analyze", board), words)
                                .toArray())
                        .status())
                .isZero();
        assertThat(Run.gridmate("show", board).err()).contains("; try " + flags);
    }

    @Test
    void aRunWithManyRejectionsOfOneCauseEndsWithTheirFlagsEvenWhenNothingHasChanged() throws IOException {
        Path boards = Files.createDirectory(folder.resolve("boards"));
        Files.writeString(boards.resolve("a.csv"), "0,0,0\n0,1,0\n");
        Files.writeString(boards.resolve("b.csv"), "0,0,0\n0,0,1\n");
        Files.writeString(boards.resolve("c.csv"), "1,1,1\n0,1,1\n");
        Files.writeString(boards.resolve("d.txt"), "qqz\nqqq\n");
        String advice = "gridmate: 3 rejected boards can be read with --free=0 --trap=1 or --free=1 --trap=0\n";

        assertThat(Run.gridmate("analyze", boards).err()).endsWith(advice);
        assertThat(Run.gridmate("analyze", boards, "-o", folder.resolve("out")).err())
                .endsWith(advice);
        assertThat(Run.gridmate("analyze", boards, "-o", folder.resolve("out")).err())
                .contains("(4 unchanged)")
                .endsWith(advice);
        Files.delete(folder.resolve("out/.gridmate/memo"));
        assertThat(Run.gridmate("analyze", boards, "-o", folder.resolve("out")).err())
                .contains("(4 unchanged)")
                .endsWith(advice);
        assertThat(Run.gridmate("analyze", boards.resolve("a.csv")).err()).doesNotContain("can be read");
    }

    @Test
    void theTotalsCountTheBoardsThatHaveWarnings() throws IOException {
        Path boards = Files.createDirectory(folder.resolve("boards"));
        Files.writeString(boards.resolve("a.json"), "{\"grid\":[\"...\"],\"steps\":17}");
        Files.writeString(boards.resolve("b.txt"), "...\n");

        assertThat(Run.gridmate("analyze", boards).err()).endsWith("0 failed, 1 with warnings\n");
        assertThat(Run.gridmate("analyze", boards.resolve("b.txt")).err()).endsWith("0 failed\n");
        for (int run = 0; run < 2; run++) {
            assertThat(Run.gridmate("analyze", boards, "-o", folder.resolve("out"))
                            .err())
                    .contains("0 failed, 1 with warnings; summary in");
        }
    }
}
