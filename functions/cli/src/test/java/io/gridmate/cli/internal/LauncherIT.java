package io.gridmate.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the launcher is a Bash script")
class LauncherIT {
    @TempDir
    Path folder;

    @Test
    void worksThroughALinkFromAnotherFolderAndPrintsOnlyRecords() throws Exception {
        Path board = Files.writeString(folder.resolve("a board.txt"), "...\n");

        Run run = launch("", "analyze", "a board.txt");

        assertThat(run.status()).isZero();
        assertThat(run.out()).isEqualTo(Run.gridmate("analyze", board).out()).contains("\"play\":\"first\"");
    }

    @Test
    void passesOnJavaOptionsAndTheExitStatus() throws Exception {
        Files.writeString(folder.resolve("large.txt"), "9000 9000\n" + (".".repeat(9000) + "\n").repeat(2));

        Run run = launch("-XX:+UseParallelGC  -Xmx96m", "analyze", "large.txt");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("heap-limit");
    }

    @Test
    void textAndJsonLoadNoLibraryForPicturesWorkbooksOrCompression() throws Exception {
        Path boards = Path.of(System.getProperty("gridmate.root"), "events", "boards");

        Run run = launch("-Xlog:class+load:file=classes.log", "analyze", boards.toString(), "-o", "out");

        assertThat(run.status()).isZero();
        assertThat(Files.readAllLines(folder.resolve("classes.log")))
                .anyMatch(line -> line.contains(".TextReader "))
                .anyMatch(line -> line.contains(".JsonReader "))
                .filteredOn(line -> line.matches(".*(javax\\.imageio|tukaani\\.xz|fastexcel|airlift\\.compress).*"))
                .isEmpty();
    }

    /** The launcher carries on without an archive that Java failed to make, so only this test would notice. */
    @Test
    void theCommandStartsFromTheClassArchive() throws Exception {
        launch("-Xlog:class+load:file=classes.log", "--version");

        assertThat(Files.readAllLines(folder.resolve("classes.log")))
                .filteredOn(line -> line.contains(".cli.internal.Main "))
                .singleElement()
                .asString()
                .contains("shared objects file");
    }

    private Run launch(String javaOptions, String... args) throws IOException, InterruptedException {
        Path link = folder.resolve("link");
        Files.createSymbolicLink(link, Path.of(System.getProperty("gridmate.root"), "gridmate"));
        List<String> command = new ArrayList<>(List.of(link.toString()));
        command.addAll(List.of(args));
        Path messages = folder.resolve("messages");
        var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectError(messages.toFile());
        builder.environment().put("JAVA_OPTS", javaOptions);
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        int status = process.waitFor();
        Files.delete(link);
        return new Run(status, out, Files.readString(messages));
    }
}
