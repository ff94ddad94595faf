package io.gridmate.cli.internal.play;

import static io.gridmate.cli.internal.ExternalPrograms.ROOT;
import static io.gridmate.cli.internal.ExternalPrograms.compile;
import static io.gridmate.cli.internal.ExternalPrograms.execute;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CppClientIT extends ClientContract {
    @TempDir
    static Path build;

    private static String program;

    @BeforeAll
    static void compileWithoutAWarning() throws IOException, InterruptedException {
        program = compile(
                build,
                "-D_GLIBCXX_ASSERTIONS",
                ROOT.resolve("clients/cpp/replay.cpp"),
                ROOT.resolve("clients/cpp/grader.cpp"));
    }

    @Override
    List<String> refereeWords(Path result) {
        return List.of("--", "env", "GRIDMATE_STRATEGY=" + result, program);
    }

    @Override
    Run replay(Path result, String board, String heard) throws IOException, InterruptedException {
        return execute(folder, board + heard, List.of("env", "GRIDMATE_STRATEGY=" + result, program));
    }

    @Test
    void stillCompilesWithTheContestsOwnHeader() throws IOException, InterruptedException {
        String header = Files.readString(ROOT.resolve("clients/cpp/hunter.h"));
        Files.writeString(
                folder.resolve("hunter.h"), header.substring(0, header.indexOf("#define GRIDMATE_RULES")) + "#endif\n");
        Path source = Files.copy(ROOT.resolve("clients/cpp/replay.cpp"), folder.resolve("replay.cpp"));

        assertThat(Path.of(compile(folder, "-c", source))).isNotEmptyFile();
    }

    @Test
    void refusesARecordForAnotherBoard() throws IOException, InterruptedException {
        assertRefusesOtherBoards();
    }
}
