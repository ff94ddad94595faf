package io.gridmate.cli.internal.play;

import static io.gridmate.cli.internal.ExternalPrograms.RESOURCES;
import static io.gridmate.cli.internal.ExternalPrograms.ROOT;
import static io.gridmate.cli.internal.ExternalPrograms.compile;
import static io.gridmate.cli.internal.ExternalPrograms.execute;
import static io.gridmate.cli.internal.ExternalPrograms.require;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Unchanged copies of the clients of release 1.0.0 play today's gridmate/1 records, and refuse gridmate/2. */
class FirstReleaseClientsIT {
    private static final Path RELEASED = RESOURCES.resolve("play/release-1.0.0");

    @TempDir
    Path folder;

    @Test
    void theCppClientRefusesOtherRules() throws IOException, InterruptedException {
        Path today = ROOT.resolve("clients/cpp");
        String program = compile(folder, "-I", today, RELEASED.resolve("replay.cpp"), today.resolve("grader.cpp"));

        assertPlaysOnlyTheUsualRules(List.of("env", "GRIDMATE_STRATEGY=" + result(), program), "1 2\n..\n");
    }

    @Test
    void thePythonClientRefusesOtherRules() throws IOException, InterruptedException {
        require("python3");

        assertPlaysOnlyTheUsualRules(
                List.of("python3", RELEASED.resolve("replay.py").toString(), result().toString()), "");
    }

    /** Every record here has the partner table {@code ><}, so only its format can make a client refuse it. */
    private void assertPlaysOnlyTheUsualRules(List<String> client, String sent)
            throws IOException, InterruptedException {
        store("{\"grid\":[\"..\"]}");
        assertThat(execute(folder, sent + "0 0\n-1 -1\n", client)).isEqualTo(new Run(0, "-1 -1\n0 1\n", ""));

        for (String rule : List.of("\"steps\":\"king\"", "\"steps\":\"0,1\"", "\"walls\":[\"..\"]")) {
            assertThat(store("{\"grid\":[\"..\"]," + rule + "}")).contains("gridmate/2", "\"partners\":[\"><\"]");

            Run run = execute(folder, sent + "0 0\n-1 -1\n", client);

            assertThat(run.out()).isEmpty();
            assertThat(run.err()).contains("holds no gridmate/1 strategy");
            assertThat(run.status()).isEqualTo(1);
        }
    }

    private String store(String board) throws IOException {
        String record = Run.withInput(board, "analyze", "-").out();
        Files.writeString(result(), record);
        return record;
    }

    private Path result() {
        return folder.resolve("result.jsonl");
    }
}
