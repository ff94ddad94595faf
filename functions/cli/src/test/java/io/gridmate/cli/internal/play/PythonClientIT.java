package io.gridmate.cli.internal.play;

import static io.gridmate.cli.internal.ExternalPrograms.ROOT;
import static io.gridmate.cli.internal.ExternalPrograms.execute;
import static io.gridmate.cli.internal.ExternalPrograms.require;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class PythonClientIT extends ClientContract {
    private static final String SCRIPT =
            ROOT.resolve("clients/python/replay.py").toString();

    @BeforeAll
    static void findPython() {
        require("python3");
    }

    /** {@code -S} hides installed packages, so the client has only the standard library. */
    @Override
    List<String> refereeWords(Path result) {
        return List.of("--", "python3", "-S", SCRIPT, result.toString(), "--read-board");
    }

    @Override
    Run replay(Path result, String board, String heard) throws IOException, InterruptedException {
        return execute(folder, board + heard, List.of("python3", "-S", SCRIPT, result.toString(), "--read-board"));
    }

    @Test
    void refusesARecordForAnotherBoard() throws IOException, InterruptedException {
        assertRefusesOtherBoards();
    }

    @Test
    void takesItsRecordFromStandardInput() throws IOException, InterruptedException {
        String record = Run.withInput("..\n", "analyze", "-").out();

        Run run = execute(folder, record + "0 1\n-1 -1\n", List.of("python3", "-S", SCRIPT));

        assertThat(run).isEqualTo(new Run(0, "-1 -1\n0 0\n", ""));
    }

    @Test
    void takesTheRecordAtAnIndexAndRefusesOneWithNoStrategy() throws IOException, InterruptedException {
        String records = Run.withInput("2 2\n..\n.\n1 2\n#.\n", "analyze", "-").out();
        String result = Files.writeString(folder.resolve("two.jsonl"), records).toString();

        assertThat(execute(folder, "-1 -1\n", List.of("python3", "-S", SCRIPT, result, "--index", "1")))
                .isEqualTo(new Run(0, "0 1\n", ""));
        assertThat(execute(folder, "", List.of("python3", "-S", SCRIPT, result)))
                .isEqualTo(new Run(1, "", "replay: the record holds no gridmate/1 or gridmate/2 hunter strategy\n"));
    }
}
