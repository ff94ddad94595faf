package io.gridmate.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Builds and runs the C++ and Python programs that play against Gridmate in tests. */
public final class ExternalPrograms {
    public static final Path ROOT = Path.of(System.getProperty("gridmate.root"));
    public static final Path RESOURCES = ROOT.resolve("functions/cli/src/test/resources/io/gridmate/cli/internal");

    private ExternalPrograms() {}

    /** Runs a command. Its input and errors go through files in the folder. */
    public static Run execute(Path folder, String input, List<String> command)
            throws IOException, InterruptedException {
        Path errors = folder.resolve("errors");
        Process process = new ProcessBuilder(command)
                .redirectInput(Files.writeString(folder.resolve("input"), input).toFile())
                .redirectError(errors.toFile())
                .start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, Files.readString(errors));
    }

    /** Compiles C++11 into the folder, allowing no warning, and returns the program's path. */
    public static String compile(Path folder, Object... arguments) throws IOException, InterruptedException {
        require("g++");
        String program = folder.resolve("program").toString();
        List<String> command =
                new ArrayList<>(List.of("g++", "-std=c++11", "-Wall", "-Wextra", "-Werror", "-o", program));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);

        assertThat(execute(folder, "", command)).isEqualTo(new Run(0, "", ""));
        return program;
    }

    /** Skips the test if the tool is missing, or fails it in CI. */
    public static void require(String tool) {
        boolean found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(directory -> Files.isExecutable(Path.of(directory, tool)));
        String reason = tool + " is not on PATH";
        assertThat(found || !"true".equals(System.getenv("CI"))).as(reason).isTrue();
        assumeTrue(found, reason);
    }
}
