package io.gridmate.cli.internal.analyze;

import static io.gridmate.cli.internal.analyze.Trees.field;
import static io.gridmate.cli.internal.analyze.Trees.put;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import io.gridmate.cli.internal.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnalyzeToStreamTest {
    private static final String OPEN = "...\n...\n...\n";

    @Test
    void recordsFollowTheArgumentsAndThenEachFoldersKeys(@TempDir Path root) throws IOException {
        Path lone = put(root, "z.txt", "..\n");
        put(root, "in/b/c.txt", OPEN);
        put(root, "in/a.txt", "..\n.\n");

        Run run = Run.withInput(".\n", "analyze", lone, "-", root.resolve("in"));

        assertThat(field("source", run.out())).containsExactly("z.txt", "-", "a.txt", "b/c.txt");
        assertThat(run.err()).isEqualTo("gridmate: 4 boards in 4 files: 2 first, 1 second, 1 rejected, 0 failed\n");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aFolderIsReadLessItsLitterItsResultsAndWhatTheGlobsLeaveOut(@TempDir Path root) throws IOException {
        for (String key : List.of("a.txt", "b.txt", "c.in", ".DS_Store", ".git/x.txt", "a.txt.strategy.jsonl")) {
            put(root, key, OPEN);
        }

        assertThat(field("source", Run.gridmate("analyze", root).out())).containsExactly("a.txt", "b.txt", "c.in");
        assertThat(field(
                        "source",
                        Run.gridmate("analyze", root, "--include", "*.txt", "--exclude", "b*")
                                .out()))
                .containsExactly("a.txt");
    }

    @Test
    void aChosenStartGetsItsOwnTable() {
        Run run = Run.withInput(OPEN, "analyze", "--start", "1,1", "-");

        assertThat(run.out()).contains("\"start\":{\"row\":1,\"col\":1}");
        assertThat(field("partners/1", run.out()).get(0).charAt(1)).isEqualTo('.');
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0,1|loses", "0,3|is a trap", "7,7|is off the board"})
    void aStartThatDoesNotWinIsRejectedWithTheReason(String start, String reason) {
        Run run = Run.withInput("...#\n...#\n...#\n", "analyze", "--start", start, "-");

        assertThat(field("error/code", run.out())).containsExactly("losing-start");
        assertThat(run.out()).contains("(" + start + ") " + reason);
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aTerminalGetsVerdictsInWhichNamesAreHarmless() {
        String pack = """
                {"name":"\\u001b[2J","grid":["."]}
                {"grid":[".."]}
                {"cells":"ABB"}
                {"cells":"BB"}
                {"grid":["..","."]}
                """;

        Run run = Run.on(Set.of(Terminal.Stream.OUT), pack, "analyze", "-");

        assertThat(run.out()).startsWith("""
                - #0 (\\u001b[2J): play first, start at (0,0); 1x1, 1 free cell, 1 winning start
                - #1: play second; 1x2, 2 free cells
                - #2: Alice wins: play first, cover cells 1 to 2
                - #3: Bob wins: play second
                - #4: rejected (ragged-row)""");
    }

    @Test
    void aFileThatCannotBeOpenedFailsAloneAndIsNoRecord(@TempDir Path root) throws IOException {
        Files.createSymbolicLink(root.resolve("a.txt"), root.resolve("nowhere"));
        put(root, "b.txt", OPEN);

        Run run = Run.gridmate("analyze", root);

        assertThat(field("source", run.out())).containsExactly("b.txt");
        assertThat(run.err()).contains("a.txt: no such file or folder", "0 rejected, 1 failed");
        assertThat(run.status()).isEqualTo(3);
    }

    @Test
    void aMissingInputStopsTheRunBeforeItStarts(@TempDir Path root) {
        Run run = Run.withInput(OPEN, "analyze", "-", root.resolve("typo"));

        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("typo: no such file or folder");
        assertThat(run.status()).isEqualTo(3);
    }

    @Test
    void anEmptyFolderSaysSo(@TempDir Path root) {
        assertThat(Run.gridmate("analyze", root)).isEqualTo(new Run(0, "", "gridmate: no board files found\n"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--threads 0 -", "--start 1 -", "--start -1,0 -", "- -", "- -o -", "s3://", "https://host/a.txt"
            })
    void wrongUsageHasStatusTwo(String arguments) {
        Run run = Run.gridmate((Object[]) ("analyze " + arguments).split(" ", -1));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("Try 'gridmate analyze --help'");
    }

    @Test
    void progressShowsRateAndTimeLeftByTheBytesThatAreStillToRead() {
        assertThat(LiveProgress.line(25_000, 100, 300, OptionalLong.of(1300), 10))
                .isEqualTo("25,000 boards, 2,500 a second, 30%, 1 min 30 s left");
        assertThat(LiveProgress.line(10, 100, 0, OptionalLong.empty(), 2)).isEqualTo("10 boards, 5 a second");
    }
}
