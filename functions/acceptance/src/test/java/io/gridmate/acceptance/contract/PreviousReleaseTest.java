package io.gridmate.acceptance.contract;

import static io.gridmate.acceptance.contract.Commands.gridmate;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.acceptance.rig.Program;
import io.gridmate.cli.internal.Main;
import io.gridmate.cli.internal.terminal.Terminal;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** A program that follows the manual of release 1.1.0 still works, and what that release stored still opens. */
class PreviousReleaseTest {
    private static final Path RELEASE = Program.ROOT.resolve("functions/acceptance/src/test/resources/release-1.1.0");
    private static final Pattern EXAMPLE = Pattern.compile("(?s)```java\n(.*?)```(?:\\s*```text\n(.*?)```)?");

    /** The manual leaves out the imports and the method around a fragment. */
    private static final String FRAGMENTS = """
            import io.gridmate.engine.*;
            import io.gridmate.formats.*;
            import java.io.*;
            import java.nio.file.*;
            import java.util.*;

            public class Fragments {
                public static void main(String[] args) throws Exception {
                    InputStream in = new ByteArrayInputStream("...".getBytes());
                    OutputStream out = OutputStream.nullOutputStream();
                    %s
                }
            }
            """;

    @TempDir
    Path scratch;

    @Test
    void itsJavaExamplesBuildUnchangedAndPrintWhatItsManualShows() throws IOException {
        List<MatchResult> examples = EXAMPLE.matcher(Files.readString(RELEASE.resolve("examples.txt")))
                .results()
                .toList();
        String fragments = examples.stream()
                .skip(1)
                .map(example -> "{" + example.group(1) + "}")
                .collect(Collectors.joining());
        Path whole = Files.writeString(
                scratch.resolve("Example.java"), examples.get(0).group(1));
        Path wrapped = Files.writeString(scratch.resolve("Fragments.java"), FRAGMENTS.formatted(fragments));
        String classPath = scratch + File.pathSeparator + System.getProperty("java.class.path");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", classPath, whole.toString(), wrapped.toString()))
                .isZero();

        Files.createDirectories(scratch.resolve("events/boards"));
        Files.copy(RELEASE.resolve("boards/open-3x3.txt"), scratch.resolve("events/boards/open-3x3.txt"));
        Files.copy(
                RELEASE.resolve("output/results/open-3x3.txt.strategy.jsonl"),
                scratch.resolve("open-3x3.txt.strategy.jsonl"));
        Files.writeString(scratch.resolve("board.csv"), "0,0,0\n");

        assertThat(examples).hasSize(8);
        assertThat(java(classPath, "Example", "board.csv", "records.jsonl"))
                .isEqualTo("Counts[first=1, second=0, rejected=0]\n");
        assertThat(java(classPath, "Fragments"))
                .isEqualTo("boards.zip #0: 2 starts win\n"
                        + examples.stream()
                                .map(example -> Objects.toString(example.group(2), ""))
                                .collect(Collectors.joining()));
    }

    @Test
    void itsCommandsAndFlagsAreAllThere() throws IOException {
        CommandLine gridmate = Main.commandLine(new Terminal(System.in, System.out, System.err, Set.of()));

        assertThat(flags("", gridmate)).containsAll(Files.readAllLines(RELEASE.resolve("flags.txt")));
    }

    @ParameterizedTest
    @CsvSource({"open-3x3.txt,gridmate/1", "king.json,gridmate/2", "token.json,gridmate/2"})
    void itsRecordsOfBothFormatsAreDrawnAsTheirBoardsAre(String board, String format) {
        Path result = RELEASE.resolve("output/results/" + board + ".strategy.jsonl");

        assertThat(result).content().startsWith("{\"format\":\"" + format + "\"");
        assertThat(gridmate("show", result).expectStatus(0))
                .isEqualTo(gridmate("show", RELEASE.resolve("boards/" + board)));
    }

    @Test
    void itsOutputFolderIsVerifiedAndReported() {
        Path output = RELEASE.resolve("output");

        assertThat(gridmate("verify", output).out()).isEqualTo("5 confirmed, 0 broken, 1 rejected by analyze\n");
        assertThat(gridmate("report", output, "-o", scratch.resolve("page.html"))
                        .expectStatus(0)
                        .err())
                .contains("6 listed");
    }

    /** The examples name files in the folder where they run. */
    private String java(String classPath, String... arguments) {
        List<Object> command = new ArrayList<>(List.of("sh", "-c", "cd \"$0\" && exec \"$@\"", scratch));
        command.addAll(List.of(Path.of(System.getProperty("java.home"), "bin/java"), "-cp", classPath));
        command.addAll(List.of(arguments));
        return Program.run(Map.of(), command.toArray()).expectStatus(0).out();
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
}
