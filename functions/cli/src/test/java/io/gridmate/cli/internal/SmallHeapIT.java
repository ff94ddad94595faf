package io.gridmate.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code analyze} can write under a heap, the other commands can read under it. */
class SmallHeapIT {
    @TempDir
    Path folder;

    @Test
    void aLargeBoardsRecordIsVerifiedAndReported() throws Exception {
        Path record = Files.move(run("analyze", emptyBoard(5001)), folder.resolve("large.strategy.jsonl"));

        assertThat(run("verify", record)).content().startsWith("1 confirmed");
        run("report", record, "-o", folder.resolve("page.html"));
        assertThat(folder.resolve("page.html")).content().contains("5001");
    }

    @Test
    void aWrongOpeningOnALargeBoardIsReviewedWithACappedListOfBetterOnes() throws Exception {
        Path moves = Files.writeString(folder.resolve("moves.txt"), "0 1\n");

        assertThat(run("review", emptyBoard(3163), "--moves", moves, "--most-listed", 2))
                .content()
                .contains("\"better\":[{\"row\":0,\"col\":0},{\"row\":0,\"col\":2}],\"betterCount\":5002285");
    }

    private Path emptyBoard(int side) {
        Path board = folder.resolve("board.txt");
        Run.gridmate("generate", "--family", "empty", "--size", side, "-o", board);
        return board;
    }

    /** Runs a command that must succeed, and returns the file that holds its output. */
    private Path run(Object... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-Xmx128m",
                "-XX:+UseSerialGC",
                "-jar",
                Path.of(System.getProperty("gridmate.root"), "functions/cli/target/gridmate.jar")
                        .toString()));
        List.of(arguments).forEach(argument -> command.add(argument.toString()));
        Path out = folder.resolve("out");
        Process process =
                new ProcessBuilder(command).redirectOutput(out.toFile()).start();
        String messages = new String(process.getErrorStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(messages).isZero();
        return out;
    }
}
