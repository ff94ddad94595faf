package io.gridmate.cli.internal.analyze;

import static io.gridmate.cli.internal.analyze.Trees.put;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnalyzeToFolderTest {
    private Path root;
    private Path in;
    private Path out;

    @BeforeEach
    void makeBoards(@TempDir Path temporary) throws IOException {
        root = temporary;
        in = root.resolve("in");
        out = root.resolve("out");
        put(in, "one.txt", ".\n");
        put(in, "deep/bad.txt", "..\n.\n");
        put(in, "pack.jsonl", "{\"name\":\"=pair\",\"grid\":[\"..\"]}\n".repeat(500));
    }

    private Run analyze(Object... options) {
        return Run.gridmate(Stream.concat(Stream.of("analyze", in, "-o", out), Stream.of(options))
                .toArray());
    }

    @Test
    void aNameTooLongForItsResultFailsAloneWithAdvice(@TempDir Path folder) throws IOException {
        Trees.put(folder, "in/" + "n".repeat(254), ".\n");
        Trees.put(folder, "in/short", ".\n");
        Run run = Run.gridmate("analyze", folder.resolve("in"), "-o", folder.resolve("out"));
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).contains("269 bytes", "shorten the input's name", "1 first", "1 failed");
    }

    @Test
    void aNamedPipeInAFolderIsPassedOverAndNamed(@TempDir Path folder) throws IOException, InterruptedException {
        Path pipe = Trees.put(folder, "in/a", ".\n").resolveSibling("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        Run run = Run.gridmate("analyze", folder.resolve("in"), "-o", folder.resolve("out"));
        assertThat(run.status()).isZero();
        assertThat(run.err()).containsOnlyOnce(pipe + ": passed over");
    }

    @Test
    void resultsMirrorTheInputsAndTheSummaryHasARowForEachBoard() throws IOException {
        Run run = analyze();

        Map<String, String> files = Trees.output(out);
        assertThat(files.keySet())
                .containsExactly(
                        "results/deep/bad.txt.strategy.jsonl",
                        "results/one.txt.strategy.jsonl",
                        "results/pack.jsonl.strategy.jsonl",
                        "summary.csv");
        assertThat(String.join("", Trees.contents(out.resolve("results")).values()))
                .isEqualTo(Run.gridmate("analyze", in).out());
        assertThat(Files.readAllLines(out.resolve("summary.csv")))
                .hasSize(503)
                .contains("one.txt,0,,hunter,1,1,1,0,first,0,0,1,,,,,,side,,,false,")
                .endsWith("pack.jsonl,499,'=pair,hunter,1,2,2,1,second,,,0,,,,,,side,,,false,");
        assertThat(run.err()).contains("502 boards in 3 files: 1 first, 500 second, 1 rejected, 0 failed");
        assertThat(run.out()).isEmpty();
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aSecondRunKeepsEveryResultAndEndsTheSame() throws IOException {
        analyze();
        Map<String, String> first = Trees.contents(out);
        Path result = out.resolve("results/one.txt.strategy.jsonl");
        Object identity = Files.getAttribute(result, "fileKey");

        Run again = analyze();

        assertThat(again.err()).contains("(3 unchanged): 1 first, 500 second, 1 rejected");
        assertThat(again.status()).isEqualTo(1);
        assertThat(Files.getAttribute(result, "fileKey")).isEqualTo(identity);
        assertThat(Trees.contents(out)).isEqualTo(first);
    }

    @Test
    void aDamagedMemoAndSummaryAreRebuiltFromTheResults() throws IOException {
        analyze();
        Map<String, String> first = Trees.contents(out);
        put(out, ".gridmate/memo", "damaged");
        Files.writeString(out.resolve("summary.csv"), "edited", StandardOpenOption.APPEND);

        assertThat(analyze().err()).contains("(3 unchanged)");
        assertThat(Trees.contents(out)).isEqualTo(first);
    }

    @Test
    void theSummaryOfAnEarlierRunLendsNoRows() throws IOException {
        analyze();
        Path earlier = Files.move(out.resolve("summary.csv"), out.resolve("earlier"));
        put(in, "one.txt", "#\n");
        analyze();
        String latest = Files.readString(out.resolve("summary.csv"));
        Files.move(earlier, out.resolve("summary.csv"), StandardCopyOption.REPLACE_EXISTING);

        assertThat(analyze().err()).contains("(3 unchanged)");
        assertThat(out.resolve("summary.csv")).content(UTF_8).isEqualTo(latest);
    }

    @Test
    void onlyWhatChangedIsRedone() throws IOException {
        analyze();
        put(in, "one.txt", "#\n");
        put(in, "new.txt", "...\n");
        put(out, "results/deep/bad.txt.strategy.jsonl", "cut");

        assertThat(analyze().err()).contains("503 boards in 4 files (1 unchanged): 1 first, 501 second");

        Run.gridmate("analyze", in, "-o", root.resolve("fresh"));
        assertThat(Trees.contents(out)).isEqualTo(Trees.contents(root.resolve("fresh")));
    }

    @Test
    void aRemovedInputLeavesTheSummaryButKeepsItsResult() throws IOException {
        analyze();
        Files.delete(in.resolve("deep/bad.txt"));

        assertThat(analyze().status()).isZero();
        assertThat(out.resolve("summary.csv")).content(UTF_8).doesNotContain("bad.txt");
        assertThat(out.resolve("results/deep/bad.txt.strategy.jsonl")).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--force", "--start=0,0", "--strict", "--trap=#"})
    void otherOptionsRedoEverything(String option) {
        analyze();

        assertThat(analyze(option).err()).contains("in 3 files: ");
    }

    @Test
    void standardInputIsNeverTakenForUnchanged() {
        Run.withInput(".\n", "analyze", "-", "-o", out);

        assertThat(Run.withInput("..\n", "analyze", "-", "-o", out).err()).contains("1 file: 0 first, 1 second");
    }

    @Test
    void threadsChangeNothing() throws IOException {
        Run.gridmate("generate", "--size", 9, "--count", 300, "--per-file", 1, "-o", in);
        analyze("--threads", 1);

        Run.gridmate("analyze", in, "-o", root.resolve("many"), "--threads", 5);

        assertThat(Trees.contents(root.resolve("many"))).hasSizeGreaterThan(303).isEqualTo(Trees.contents(out));
    }

    @Test
    void aDryRunTellsWhatWouldBeDoneAndWritesNothing() throws IOException {
        assertThat(analyze("--dry-run").out().lines()).hasSize(3).allMatch(line -> line.startsWith("analyze "));
        assertThat(out).doesNotExist();
        analyze();
        Map<String, String> before = Trees.contents(out);
        put(in, "one.txt", "#\n");

        Run plan = analyze("--dry-run");

        assertThat(plan.out().lines().map(line -> line.substring(0, 7).strip()))
                .containsExactly("skip", "analyze", "skip");
        assertThat(plan.err()).contains("would analyze 1 file and skip 2");
        assertThat(Trees.contents(out)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"in", "in/out", "in/deep"})
    void outputInsideTheInputIsNeverRead(String place) throws IOException {
        out = root.resolve(place);
        analyze();

        Files.createSymbolicLink(in.resolve("shortcut"), out.resolve("results/deep"));

        assertThat(analyze().err()).contains("502 boards in 3 files (3 unchanged)");
        assertThat(Run.gridmate("analyze", out.resolve("results"), "-o", out).err())
                .contains("no board files found");
    }

    @Test
    void anEarlierRunsOutputIsNotReadEither() {
        Run.gridmate("analyze", in, "-o", in.resolve("earlier"));

        assertThat(analyze().err()).contains("502 boards in 3 files");
    }

    @Test
    void twoInputsThatWouldShareAResultAreRefusedBeforeAnyWork() throws IOException {
        Path twin = put(root, "other/one.txt", "..\n");

        Run run = analyze(twin);

        assertThat(run.err()).contains(in.resolve("one.txt") + " and " + twin, "results/one.txt.strategy.jsonl");
        assertThat(run.status()).isEqualTo(2);
        assertThat(out).doesNotExist();
    }

    @Test
    void aResultThatCannotBeWrittenFailsAlone() throws IOException {
        put(in, "x".repeat(250), ".\n");

        Run run = analyze();

        assertThat(run.err()).contains("x".repeat(250) + ".strategy.jsonl: ", "502 boards in 4 files", "1 failed");
        assertThat(run.status()).isEqualTo(3);
        assertThat(out.resolve(".gridmate/drafts")).isEmptyDirectory();
    }
}
