package io.gridmate.acceptance.contract;

import static io.gridmate.acceptance.contract.Commands.gridmate;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.acceptance.rig.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What release 1.0.0 stored still opens. */
class FirstReleaseTest {
    private static final Path RELEASE = Program.ROOT.resolve("functions/acceptance/src/test/resources/release-1.0.0");

    @TempDir
    Path scratch;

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
            assertThat(withoutMessages(scratch.resolve("results").resolve(result)))
                    .isEqualTo(withoutMessages(frozen.resolve("results").resolve(result)));
        }
        assertThat(withoutMessages(scratch.resolve("summary.csv")).lines())
                .zipSatisfy(
                        withoutMessages(frozen.resolve("summary.csv")).lines().toList(),
                        (now, then) -> assertThat(now + ",").startsWith(then + ","));
    }

    /** The words of a message may change from release to release. Its code and its line may not. */
    private static String withoutMessages(Path file) throws IOException {
        return Files.readString(file).replaceAll("\"(line \\d+): [^\"]*\"", "$1");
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
