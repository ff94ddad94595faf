package io.gridmate.acceptance.contract;

import static io.gridmate.acceptance.contract.Commands.gridmate;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.acceptance.rig.Program;
import io.gridmate.cli.internal.Main;
import io.gridmate.cli.internal.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** Whatever was written against release 1.0.0, or by it, still works. */
class FirstReleaseTest {
    private static final Path RELEASE = Program.ROOT.resolve("functions/acceptance/src/test/resources/release-1.0.0");

    @TempDir
    Path scratch;

    @Test
    void itsJavaApiIsAllThere() throws Exception {
        List<String> api = new ArrayList<>();
        for (String name : Files.readAllLines(RELEASE.resolve("classes.txt"))) {
            api.addAll(PublicApi.of(Class.forName(name)));
        }

        assertThat(api).containsAll(Files.readAllLines(RELEASE.resolve("java-api.txt")));
    }

    @Test
    void itsCommandsAndFlagsAreAllThere() throws IOException {
        CommandLine gridmate = Main.commandLine(new Terminal(System.in, System.out, System.err, Set.of()));

        assertThat(flags("", gridmate)).containsAll(Files.readAllLines(RELEASE.resolve("flags.txt")));
    }

    @Test
    void itsRecordsAreVerifiedDrawnAndReported() {
        Path output = RELEASE.resolve("output");

        assertThat(gridmate("verify", output).out()).isEqualTo("15 confirmed, 0 broken, 1 rejected by analyze\n");
        assertThat(gridmate("show", output.resolve("results/cellar.txt.strategy.jsonl")))
                .isEqualTo(gridmate("show", RELEASE.resolve("boards/cellar.txt")));
        assertThat(gridmate("report", output, "-o", scratch.resolve("page.html"))
                        .expectStatus(0)
                        .err())
                .contains("16 listed");
    }

    @Test
    void aRunIntoItsOutputFolderLeavesTheSameRecordsAndKeepsTheSummarysColumns() throws IOException {
        Path frozen = RELEASE.resolve("output");
        for (Path file : filesIn(frozen)) {
            Files.createDirectories(scratch.resolve(file).getParent());
            Files.copy(frozen.resolve(file), scratch.resolve(file));
        }

        gridmate("analyze", RELEASE.resolve("boards"), "-o", scratch).expectStatus(1);

        List<Path> results = filesIn(frozen.resolve("results"));
        assertThat(filesIn(scratch.resolve("results"))).isEqualTo(results).hasSize(10);
        for (Path result : results) {
            assertThat(scratch.resolve("results").resolve(result))
                    .hasSameBinaryContentAs(frozen.resolve("results").resolve(result));
        }
        assertThat(Files.readAllLines(scratch.resolve("summary.csv")))
                .zipSatisfy(
                        Files.readAllLines(frozen.resolve("summary.csv")),
                        (now, then) -> assertThat(now + ",").startsWith(then + ","));
    }

    private static List<String> flags(String words, CommandLine command) {
        List<String> flags = new ArrayList<>();
        for (var option : command.getCommandSpec().options()) {
            for (String name : option.names()) {
                flags.add(words + name + (option.arity().min() > 0 ? " VALUE" : ""));
            }
        }
        command.getSubcommands().forEach((name, subcommand) -> flags.addAll(flags(words + name + " ", subcommand)));
        return flags;
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile)
                    .map(folder::relativize)
                    .sorted()
                    .toList();
        }
    }
}
