package io.gridmate.cli.internal.play;

import static io.gridmate.cli.internal.ExternalPrograms.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class JavaClientIT extends ClientContract {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String JAR =
            ROOT.resolve("functions/cli/target/gridmate.jar").toString();

    @Override
    List<String> refereeWords(Path result) {
        return List.of("--no-board", "--", JAVA, "-jar", JAR, "play", result.toString());
    }

    @Override
    Run replay(Path result, String board, String heard) {
        return Run.withInput(heard, "play", result);
    }

    @Test
    void solvesWhatTheRefereeSendsInBothGamesAndUnderOtherRules() throws IOException {
        Path grid = Files.writeString(folder.resolve("grid.txt"), "....\n.#..\n....\n");
        Path row = Files.writeString(folder.resolve("row.txt"), "BAAB".repeat(50) + "\n");
        Path others = Files.writeString(folder.resolve("others.jsonl"), """
                {"steps":"knight","token":"1,2","grid":["....","....","#..."]}
                {"token":"0,0","grid":["...","..."],"walls":["|_.","..."]}
                """);

        Run run = Run.gridmate(
                "referee", grid, row, others, "--games", 2, "--time-limit", 60, "--", JAVA, "-jar", JAR, "play");

        assertThat(run.err()).isEqualTo("4 of 4 boards passed\n");
    }
}
