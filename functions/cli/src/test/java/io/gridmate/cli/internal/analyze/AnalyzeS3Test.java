package io.gridmate.cli.internal.analyze;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import io.gridmate.pipeline.fake.Call;
import io.gridmate.pipeline.fake.FakeAws;
import io.gridmate.pipeline.fake.Fault;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AnalyzeS3Test {
    @AutoClose
    private final Output.Bucket standIn = new Output.Bucket();

    private final FakeAws aws = standIn.aws;

    @BeforeEach
    void fillABucket() {

        aws.s3().listInPagesOf(2);
        aws.s3().put("boards", "in/", "");
        aws.s3().put("boards", "in/a é+1.txt", ".\n");
        aws.s3().put("boards", "in/b/bad.txt", "..\n.\n");
        aws.s3().put("boards", "in/c.jsonl", "{\"grid\":[\"..\"]}\n{\"cells\":\"AB\"}\n");
        aws.s3().put("boards", "inner/stranger.txt", ".\n");
    }

    private Map<String, String> objects(String bucket, String prefix) {
        return aws.s3().keys(bucket).stream()
                .filter(key -> key.startsWith(prefix) && !key.endsWith("/") && !key.contains(".gridmate/"))
                .collect(Collectors.toMap(
                        key -> key.substring(prefix.length()),
                        key -> new String(aws.s3().bytes(bucket, key), StandardCharsets.ISO_8859_1)));
    }

    @Test
    void resultsInS3AreVerifiedShownPlayedAndReported(@TempDir Path folder) {
        Run.gridmate("analyze", "s3://boards/in/", "-o", "s3://out/run/");
        String result = "s3://out/run/results/c.jsonl.strategy.jsonl";

        assertThat(Run.gridmate("verify", "s3://out/run").out())
                .isEqualTo("3 confirmed, 0 broken, 1 rejected by analyze\n");
        assertThat(Run.gridmate("show", result).out()).contains("c.jsonl #0", "c.jsonl #1");
        assertThat(Run.withInput("0 0\n-1 -1\n", "play", result).out()).isEqualTo("-1 -1\n0 1\n");
        assertThat(Run.gridmate("report", "s3://out/run/", "-o", folder.resolve("page.html"))
                        .err())
                .contains("4 listed");
        assertThat(Run.gridmate("show", "s3://out/run/").err()).contains("a folder, where a file is needed");
        assertThat(Run.gridmate("verify", "s3://out/gone").status()).isEqualTo(3);
    }

    @Test
    void pruningWorksFromAndIntoS3AndKeepsKeysThatAFolderMustEscape(@TempDir Path folder) throws IOException {
        aws.s3().listWithEmptyPages();
        aws.s3().put("boards", "in/../odd//x.txt", ".\n");
        List<Object> outputs = List.of("s3://out/run", folder);
        outputs.forEach(output -> Run.gridmate("analyze", "s3://boards/in", "-o", output));
        aws.s3().delete("boards", "in/b/bad.txt");
        for (Object output : outputs) {
            assertThat(Run.gridmate("analyze", "s3://boards/in", "-o", output, "--prune")
                            .err())
                    .contains("(3 unchanged)", "pruned 1 result");
        }
        assertThat(objects("out", "run/results/")).hasSize(3);
        assertThat(Trees.contents(folder.resolve("results"))).hasSize(3);
    }

    @Test
    void theSummaryAloneIsTheOneThatAnOutputGets() {
        Run printed = Run.gridmate("analyze", "s3://boards/in", "--summary");
        Run stored = Run.gridmate("analyze", "s3://boards/in", "--summary", "-o", "s3://out");
        assertThat(printed.status()).isEqualTo(1);
        assertThat(printed.out())
                .hasLineCount(1 + 4)
                .isEqualTo(stored.out())
                .isEqualTo(aws.s3().text("out", "summary.csv"));
    }

    @Test
    void everyPairOfStoresGivesTheSameFiles(@TempDir Path root) throws IOException {
        Path in = root.resolve("in");
        for (Map.Entry<String, String> object : objects("boards", "in/").entrySet()) {
            Trees.put(in, object.getKey(), object.getValue());
        }
        Run.gridmate("analyze", in, "-o", root.resolve("local"));
        Map<String, String> expected = Trees.output(root.resolve("local"));

        Run.gridmate("analyze", "s3://boards/in", "-o", "s3://results/both");
        Run.gridmate("analyze", in, "-o", "s3://results/up/");
        Run.gridmate("analyze", "s3://boards/in/", "-o", root.resolve("down"));

        assertThat(expected).hasSize(4);
        assertThat(objects("results", "both/")).isEqualTo(expected);
        assertThat(objects("results", "up/")).isEqualTo(expected);
        assertThat(Trees.output(root.resolve("down"))).isEqualTo(expected);
        assertThat(Run.gridmate("analyze", "s3://boards/in", "--threads", 2)).isEqualTo(Run.gridmate("analyze", in));
    }

    @Test
    void aSecondRunIntoItsOwnInputWritesOnlyTheSummary() {
        Run.gridmate("analyze", "s3://boards/in/", "-o", "s3://boards/in/");
        Map<String, String> first = objects("boards", "in/");
        aws.forgetCalls();

        Run again = Run.gridmate("analyze", "s3://boards/in/", "-o", "s3://boards/in/");

        assertThat(again.err()).contains("4 boards in 3 files (3 unchanged)");
        assertThat(aws.calls(Call.to("PutObject")))
                .extracting(Call::key)
                .containsOnly("in/.gridmate/lease", "in/summary.csv");
        assertThat(objects("boards", "in/")).isEqualTo(first);
    }

    @Test
    void newSymbolsInTheMetadataRedoTheSameContent() {
        Object[] command = {"analyze", "s3://boards/bits.txt", "-o", "s3://results/"};
        aws.s3().put("boards", "bits.txt", "oo*\n".getBytes(UTF_8), Map.of("x-amz-meta-free", "o"));
        assertThat(Run.gridmate(command).err()).contains("0 first, 1 second");

        aws.s3().put("boards", "bits.txt", "oo*\n".getBytes(UTF_8), Map.of("x-amz-meta-free", "%2A"));
        assertThat(Run.gridmate(command).err()).contains("1 first, 0 second");

        aws.s3().put("boards", "bits.txt", "oo*\n".getBytes(UTF_8), Map.of("x-amz-meta-free", "%"));
        assertThat(Run.gridmate(command).status()).isEqualTo(1);
        assertThat(aws.s3().text("results", "results/bits.txt.strategy.jsonl")).contains("bad-option");
    }

    @ParameterizedTest
    @EnumSource(names = {"SLOW_DOWN", "ARCHIVED", "CUT_BODY"})
    void aServiceFaultIsNeverAResultAndTheNextRunMendsIt(Fault fault) {
        aws.fail(Call.to("GetObject", "in/c.jsonl"), fault);

        Run broken = Run.gridmate("analyze", "s3://boards/in/", "-o", "s3://results/");

        assertThat(broken.err()).contains("s3://boards/in/c.jsonl", "1 failed");
        assertThat(broken.status()).isEqualTo(3);
        assertThat(objects("results", "").keySet()).hasSize(3).noneMatch(key -> key.contains("c.jsonl"));
        aws.heal();
        assertThat(Run.gridmate("analyze", "s3://boards/in/", "-o", "s3://results/")
                        .err())
                .contains("4 boards in 3 files (2 unchanged)", "0 failed");
    }

    @Test
    void noKeyLeadsOutOfTheOutputFolder(@TempDir Path root) throws IOException {
        for (String key : List.of("../../up.txt", "/rooted.txt", "a//b.txt", "a/b.txt")) {
            aws.s3().put("odd", "in/" + key, ".\n");
        }

        Run run = Run.gridmate("analyze", "s3://odd/in/", "-o", root.resolve("out"));

        assertThat(run.status()).isZero();
        assertThat(Trees.contents(root).keySet())
                .filteredOn(key -> key.endsWith(".jsonl"))
                .containsExactly(
                        "out/results/%../%../up.txt.strategy.jsonl",
                        "out/results/%/rooted.txt.strategy.jsonl",
                        "out/results/a/%/b.txt.strategy.jsonl",
                        "out/results/a/b.txt.strategy.jsonl");
    }

    @Test
    void anAddressThatIsNeitherObjectNorPrefixIsAFault() {
        Run run = Run.gridmate("analyze", "s3://boards/typo");

        assertThat(run.err()).contains("s3://boards/typo: no such file or folder");
        assertThat(run.status()).isEqualTo(3);
    }

    @Test
    void boardsCanBeGeneratedAndPackedInPlace() {
        Run.gridmate("generate", "--size", 4, "--count", 5, "--per-file", 1, "-o", "s3://boards/small");

        Run packed = Run.gridmate("pack", "s3://boards/small", "-o", "s3://boards/small/packs");

        assertThat(packed.err()).contains("packed 5 boards from 5 files into 1 pack");
        assertThat(aws.s3().text("boards", "small/packs/pack-000000.jsonl")).hasLineCount(5);
    }
}
