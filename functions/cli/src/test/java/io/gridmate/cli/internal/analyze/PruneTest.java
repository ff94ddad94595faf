package io.gridmate.cli.internal.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PruneTest {
    @TempDir
    Path root;

    private Path in;
    private Path out;

    @BeforeEach
    void analyzeAndThenDeleteTwoFiles() throws IOException {
        in = root.resolve("in");
        out = root.resolve("out");
        for (String key : List.of("a.txt", "a.txt b", "gone.txt", "old/%/gone.txt", "skipped.csv")) {
            Trees.put(in, key, ".\n");
        }
        Run.gridmate("analyze", in, "-o", out);
        Files.delete(in.resolve("gone.txt"));
        Files.delete(in.resolve("old/%/gone.txt"));
    }

    @Test
    void onlyResultsWhoseSourceIsGoneAreRemovedAlongWithTheirEmptyFolders() throws IOException {
        Trees.put(out, "results/notes.txt", "mine");
        Run run = Run.gridmate("analyze", in, "-o", out, "--prune", "--exclude", "*.csv");
        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("pruned 2 results");
        assertThat(out.resolve("results").toFile().list())
                .containsOnly(
                        "a.txt.strategy.jsonl", "a.txt b.strategy.jsonl", "skipped.csv.strategy.jsonl", "notes.txt");
    }

    @Test
    void aDryRunListsThemAndChangesNothing() throws IOException {
        Map<String, String> before = Trees.contents(out);
        Run run = Run.gridmate("analyze", in, "-o", out, "--prune", "--dry-run");
        assertThat(run.out().lines().filter(line -> line.startsWith("prune")))
                .hasSize(2)
                .contains("prune   " + out.resolve("results/gone.txt.strategy.jsonl"));
        assertThat(run.err()).contains("would prune 2 results");
        assertThat(Trees.contents(out)).isEqualTo(before);
    }

    @Test
    void namingOneFileDoesNotMakeItsNeighboursGone() {
        assertThat(Run.gridmate("analyze", in.resolve("a.txt"), "-o", out, "--prune")
                        .err())
                .contains("pruned 2 results");
        assertThat(out.resolve("results/skipped.csv.strategy.jsonl")).exists();
    }

    @Test
    void nothingIsRemovedThroughALink() throws IOException {
        Path elsewhere = Trees.put(root, "elsewhere/x.strategy.jsonl", "");
        Files.createSymbolicLink(out.resolve("results/link"), elsewhere.getParent());
        Run.gridmate("analyze", in, "-o", out, "--prune");
        assertThat(elsewhere).exists();
    }

    @Test
    void itNeedsAnOutputAndInputsThatCanBeLookedInto() {
        assertThat(Run.gridmate("analyze", in, "--prune").status()).isEqualTo(2);
        assertThat(Run.withInput(".\n", "analyze", "-", "-o", out, "--prune").status())
                .isEqualTo(2);
        assertThat(out.resolve("results/gone.txt.strategy.jsonl")).exists();
    }
}
