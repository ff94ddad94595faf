package io.gridmate.cli.internal.analyze;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A command replaces or deletes only what Gridmate wrote, and no result whose source is still there. */
abstract class NothingLostContract {
    static final String A = "results/a.txt.strategy.jsonl";
    static final String B = "results/b.txt.strategy.jsonl";

    private static final Path RELEASE = Path.of("src/test/resources/release-1.1.0");

    Path root;
    Path one;
    Path two;
    Path empty;
    Output out;

    abstract Output open(Path folder);

    @BeforeEach
    void makeBoards(@TempDir Path temporary) throws IOException {
        root = temporary;
        one = Trees.put(root, "one/a.txt", ".\n").getParent();
        two = Trees.put(root, "two/b.txt", "..\n").getParent();
        empty = Files.createDirectory(root.resolve("empty"));
        out = open(root.resolve("out"));
    }

    @AfterEach
    void closeTheOutput() {
        out.close();
    }

    Run into(String command, Object... words) {
        return Run.gridmate(Stream.concat(Stream.of(command, "-o", out.address()), Stream.of(words))
                .toArray());
    }

    Run analyze(Object... words) {
        return into("analyze", words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"month,total\nMay,3\n", "0,1\n0,0\n"})
    void aUsersSummaryStopsTheCommandBeforeItStarts(String own) throws IOException {
        out.put("summary.csv", own);

        Run run = analyze(one, "--force");

        assertThat(out.files()).isEqualTo(Map.of("summary.csv", own));
        assertThat(run.err()).contains("summary.csv is not a summary that Gridmate wrote");
        assertThat(run.status()).isEqualTo(2);
    }

    @Test
    void aBoardAmongTheResultsIsReadWhetherFoundOrNamed() throws IOException {
        out.put("results/b.txt", "..\n");

        assertThat(analyze(out.address()).err()).contains("1 board in 1 file:");
        assertThat(analyze(out.address()).err()).contains("1 board in 1 file (1 unchanged)");
        assertThat(analyze(out.address() + "/results/b.txt").err()).contains("1 board in 1 file:");
    }

    @Test
    void aFileThatIsLeftOutForItsNameIsNamed() throws IOException {
        for (String name : List.of("README.txt", "c.strategy.jsonl", ".gridmate-board", ".DS_Store")) {
            out.put(name, ".\n");
        }

        assertThat(analyze(out.address()).err())
                .contains("README.txt: passed over", "c.strategy.jsonl: passed over", "1 board in 1 file")
                .doesNotContain("DS_Store");
    }

    @Test
    void pruningWithAnEmptyInputOrTheOutputItselfDeletesNothing() throws IOException {
        analyze(one);

        assertThat(analyze(empty, "--prune").err()).contains("pruned 0 results");
        assertThat(analyze(out.address(), "--prune").err()).contains("pruned 0 results");
        assertThat(out.files()).containsKey(A);
    }

    @Test
    void theResultsOfAFolderThatIsNotGivenArePrunedOnlyWhenItIsGone() throws IOException {
        analyze(one, two);

        analyze(two, "--prune");
        assertThat(out.files()).containsKeys(A, B);

        Files.delete(one.resolve("a.txt"));
        Files.delete(one);
        analyze(two, "--prune");
        assertThat(out.files()).containsOnlyKeys(B, "summary.csv");
    }

    @Test
    void theResultsOfALinkedFolderThatIsAwayAreKept() throws IOException {
        Files.createSymbolicLink(one.resolve("linked"), two);
        analyze(one);
        Files.move(two, root.resolve("away"));

        Run run = analyze(one, "--prune");
        analyze(empty, "--prune");

        assertThat(out.files()).containsKey("results/linked/b.txt.strategy.jsonl");
        assertThat(run.err()).contains("1 failed", "b.txt.strategy.jsonl: kept");
    }

    @Test
    void theResultsOfADiskThatIsNotMountedAreKept() throws IOException {
        Path mounted = Files.move(one, empty.resolve("boards"));
        analyze(mounted);
        Files.move(mounted, one);

        analyze(two, "--prune");

        assertThat(out.files()).containsKey(A);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--threads=2", "--force", "--dry-run"})
    void aResultIsNotReplacedByThatOfAnotherFileWithItsName(String flag) throws IOException {
        analyze(one);
        String first = out.files().get(A);
        Trees.put(two, "a.txt", "#\n");

        Run run = analyze(two, flag);

        assertThat(out.files()).containsEntry(A, first);
        assertThat(run.err()).contains(two.resolve("a.txt") + ": not analyzed", one.resolve("a.txt") + ", which still");
        assertThat(run.status()).isEqualTo(3);
    }

    @Test
    void aCopyOfASourceSharesItsResultUntilTheyDiffer() throws IOException {
        analyze(one);
        Trees.put(two, "a.txt", ".\n");
        assertThat(analyze(two).status()).isZero();

        Trees.put(two, "a.txt", "#\n");
        assertThat(analyze(two).status()).isEqualTo(3);
    }

    @Test
    void aMovedFolderKeepsItsResultsAndIsFollowed() throws IOException {
        Trees.put(one, "edited.txt", ".\n");
        Trees.put(one, "gone.txt", ".\n");
        analyze(one);
        Path moved = Files.move(one, root.resolve("moved"));
        Trees.put(moved, "edited.txt", "..\n");
        Files.delete(moved.resolve("gone.txt"));

        assertThat(analyze(moved, "--prune").err()).contains("2 files (1 unchanged)", "0 failed", "pruned 1 result");

        Trees.put(two, "a.txt", "#\n");
        assertThat(analyze(two, "--prune").err()).contains(moved.resolve("a.txt") + ", which still", "pruned 0");
    }

    @Test
    void anOutputOfTheLastReleaseIsBroughtUpToDateAndNothingOfUnknownSourceIsPruned() throws IOException {
        Path frozen = RELEASE.resolve("output");
        Map<String, String> files = Trees.output(frozen);
        for (String key : files.keySet()) {
            out.put(key, Files.readString(frozen.resolve(key)));
        }
        files.remove("summary.csv");

        Run run = analyze(RELEASE.resolve("boards"), "--prune");

        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("2 boards in 2 files:", "gone.txt.strategy.jsonl: kept");
        assertThat(out.files()).containsAllEntriesOf(files);
        assertThat(analyze(RELEASE.resolve("boards")).err()).contains("(2 unchanged)");
    }

    @Test
    void ofTwoPackCommandsAtOnceTheSlowerFailsAndReplacesNothing() throws IOException {
        InputStream slow = new ByteArrayInputStream("...\n".getBytes(UTF_8)) {
            private boolean overtaken;

            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                if (!overtaken) {
                    overtaken = true;
                    assertThat(into("pack", one).status()).isZero();
                }
                return super.read(into, offset, length);
            }
        };

        Run slower = Run.reading(slow, "pack", "-", "-o", out.address());

        assertThat(out.files()).containsOnlyKeys("pack-000000.jsonl");
        assertThat(out.files().get("pack-000000.jsonl")).contains("a.txt");
        assertThat(slower.err()).contains("never overwritten").doesNotContain("packed");
        assertThat(slower.status()).isEqualTo(3);
    }

    @Test
    void aPackWithAnyNumberStopsTheCommandBeforeItStarts() throws IOException {
        out.put("pack-000001.jsonl", "precious");

        assertThat(into("pack", one).status()).isEqualTo(2);
        assertThat(out.files()).containsOnlyKeys("pack-000001.jsonl");
    }

    @Test
    void generatedFilesAreNotReplacedByOthersOfTheSameName() throws IOException {
        into("generate", "--size=10", "--per-file=1", "--traps=10%");
        Map<String, String> first = out.files();

        Run second = into("generate", "--size=10", "--per-file=1", "--traps=40%");

        assertThat(out.files()).isEqualTo(first);
        assertThat(second.status()).isEqualTo(2);
        assertThat(into("generate", "--size=10", "--per-file=1", "--seed=2").status())
                .isZero();
    }
}
