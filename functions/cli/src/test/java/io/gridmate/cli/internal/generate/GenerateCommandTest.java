package io.gridmate.cli.internal.generate;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import io.gridmate.cli.internal.analyze.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateCommandTest {
    @Test
    void writesTheContestsTextForm() {
        assertThat(Run.gridmate("generate", "--family", "comb", "--size", "2x3", "--count", 2))
                .isEqualTo(new Run(0, "2 3\n...\n.#.\n".repeat(2), ""));
    }

    @Test
    void aSeedGivesTheSameBoardsInEveryRelease() {
        assertThat(Run.gridmate("generate", "--size", "1x24", "--traps", "50%", "--seed", 7)
                        .out())
                .isEqualTo("1 24\n#.#...#..###..####.#.#.#\n");
    }

    @Test
    void boardsDifferWithinARunAndBetweenSeeds() {
        List<String> digests = new ArrayList<>();
        for (int seed = 1; seed <= 2; seed++) {
            String boards = Run.gridmate("generate", "--size", 20, "--count", 10, "--seed", seed)
                    .out();
            digests.addAll(Trees.field(
                    "boardSha256", Run.withInput(boards, "analyze", "-").out()));
        }

        assertThat(digests).hasSize(20).doesNotHaveDuplicates();
    }

    @Test
    void aPackHoldsTheSameBoardsUnderNames(@TempDir Path root) {
        Path pack = root.resolve("new/boards.jsonl");
        Run.gridmate("generate", "--size", "3x9", "--count", 2, "-o", pack);
        String text = Run.gridmate("generate", "--size", "3x9", "--count", 2).out();

        String records = Run.gridmate("analyze", pack).out();

        assertThat(Trees.field("name", records)).containsExactly("random-3x9-1-0", "random-3x9-1-1");
        assertThat(Trees.field("boardSha256", records))
                .isEqualTo(Trees.field(
                        "boardSha256", Run.withInput(text, "analyze", "-").out()));
    }

    @Test
    void numberedFilesAddUpToTheOneStream(@TempDir Path root) throws IOException {
        Run.gridmate("generate", "--size", 5, "--count", 5, "--per-file", 2, "-o", root);

        Map<String, String> files = Trees.contents(root);
        assertThat(files.keySet()).hasSize(3).contains("random-5x5-1-000002.txt");
        assertThat(String.join("", files.values()))
                .isEqualTo(Run.gridmate("generate", "--size", 5, "--count", 5).out());
    }

    @ParameterizedTest
    @CsvSource({
        "--size=0, 'has 1 to 100,000,000 cells'",
        "--size=20000, 'not 400,000,000'",
        "--size=3by4, ROWSxCOLS",
        "--traps=20, from 0 to 1",
        "--family=blob, aztec-diamond",
        "--count=0, at least 1",
        "--per-file=2, needs a folder",
        "--output=., is a folder"
    })
    void wrongOptionsAreExplained(String option, String explanation) {
        Run run = Run.gridmate("generate", option);

        assertThat(run.err()).contains(explanation);
        assertThat(run.status()).isEqualTo(2);
    }
}
