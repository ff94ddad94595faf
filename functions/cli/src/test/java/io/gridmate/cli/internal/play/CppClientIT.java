package io.gridmate.cli.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CppClientIT extends ClientContract {
    @TempDir
    static Path build;

    @BeforeAll
    static void compileWithoutAWarning() throws IOException, InterruptedException {
        require("g++");
        List<String> command = List.of(
                "g++",
                "-std=c++11",
                "-Wall",
                "-Wextra",
                "-Werror",
                "-D_GLIBCXX_ASSERTIONS",
                ROOT.resolve("clients/cpp/replay.cpp").toString(),
                ROOT.resolve("clients/cpp/grader.cpp").toString(),
                "-o",
                program());

        assertThat(execute(build, "", command)).isEqualTo(new Run(0, "", ""));
    }

    private static String program() {
        return build.resolve("replay").toString();
    }

    @Override
    List<String> refereeWords(Path result) {
        return List.of("--", "env", "GRIDMATE_STRATEGY=" + result, program());
    }

    @Override
    Run replay(Path result, String board, String heard) throws IOException, InterruptedException {
        return execute(folder, board + heard, List.of("env", "GRIDMATE_STRATEGY=" + result, program()));
    }

    @Test
    void refusesARecordForAnotherBoard() throws IOException, InterruptedException {
        assertRefusesOtherBoards();
    }
}
