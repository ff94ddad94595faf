package io.gridmate.cli.internal.boards;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import io.gridmate.cli.internal.analyze.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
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

    /** The start of the SHA-256 of what release 1.0.0 prints. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --family random --size 23x70 --count 3 --seed 5 | 64e1833755ef0929
            --family empty --size 23x70 --count 3 --seed 5 | 222a5f23155aae28
            --family far-apart --size 23x70 --count 3 --seed 5 | 6bebbd6fffec6429
            --family far-apart-up --size 23x70 --count 3 --seed 5 | f4b71a52e94c74f9
            --family far-apart-right --size 23x70 --count 3 --seed 5 | 0044550ef97496d6
            --family far-apart-left --size 23x70 --count 3 --seed 5 | dbaea78e4c8350a1
            --family serpentine --size 23x70 --count 3 --seed 5 | 3103bdf819383833
            --family spiral --size 23x70 --count 3 --seed 5 | ffc2e47d712d62df
            --family comb --size 23x70 --count 3 --seed 5 | f733acdf3d227922
            --family aztec-diamond --size 23x70 --count 3 --seed 5 | 521d7fa5a97be7bf
            --family maze --size 23x70 --count 3 --seed 5 | 00f49006a287aaef
            --seed 1 | 21b0087bce25433a
            --family maze --size 31 --traps 7.5% --seed -3 | fa29c772b01fcc10
            --size 9x130 --traps .35 --count 4 --format jsonl | 01975093c271c575
            --family far-apart-left --size 40 --traps 3% --count 2 --format jsonl --seed 99 | 85819a80588cd747
            --size 5 --traps 100% | af27b982c6ea021b
            """)
    void theFirstReleasesOptionsGiveItsBytes(String options, String digest) throws NoSuchAlgorithmException {
        byte[] boards = generate(options).out().getBytes(UTF_8);

        assertThat(HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(boards)))
                .startsWith(digest);
    }

    @Test
    void aSweepNamesAndTagsItsBoardsWhichAreThoseOfEachShareAlone() {
        String sweep = generate("--size 9 --traps 0%:0.17:5% --count 2").out();

        String records = Run.withInput(sweep, "analyze", "-").out();

        assertThat(Trees.field("name", records))
                .hasSize(8)
                .doesNotHaveDuplicates()
                .endsWith("random-9x9-traps0.15-1-1");
        assertThat(records).containsSubsequence("\"traps\":0}", "\"traps\":0.05}", "\"traps\":0.1}", "\"traps\":0.15}");
        assertThat(generate("--size 9 --traps 0%:0.17:5% --count 2 --format text")
                        .out())
                .endsWith(generate("--size 9 --traps 15% --count 2").out());
    }

    @Test
    void listsAndRangesGiveEveryCombinationOnceTaggedWithItsSizeAndShare() {
        String sweep = generate("--size 4:6:2,2x3,6x6 --traps 10%,0.1:0.2:0.1").out();

        assertThat(sweep.lines()
                        .map(line ->
                                line.replaceAll(".*\"tags\":(.*}),.*", "$1").replace('"', '\'')))
                .containsExactly(
                        "{'size':4,'traps':0.1}",
                        "{'size':4,'traps':0.2}",
                        "{'size':6,'traps':0.1}",
                        "{'size':6,'traps':0.2}",
                        "{'size':'2x3','traps':0.1}",
                        "{'size':'2x3','traps':0.2}");
        assertThat(Trees.field("name", sweep)).doesNotHaveDuplicates();
    }

    @Test
    void aSweepOfSizesHoldsTheBoardsOfEachSizeAloneAndTagsTheUsualShare() {
        assertThat(generate("--size 5,8 --count 2 --format text").out())
                .isEqualTo(generate("--size 5 --count 2").out()
                        + generate("--size 8 --count 2").out());
        assertThat(generate("--size 5,8").out()).contains("\"tags\":{\"size\":8,\"traps\":0.1}");
    }

    @Test
    void eachColourTakesItsOwnShareOrRange() {
        assertThat(generate("--size 2x3 --traps-even 1 --traps-odd 0").out()).isEqualTo("2 3\n#.#\n.#.\n");
        assertThat(generate("--size 2x70 --traps 0 --traps-odd 1").out())
                .isEqualTo("2 70\n" + ".#".repeat(35) + "\n" + "#.".repeat(35) + "\n");
        assertThat(generate("--size 1x2 --traps-even 0:1:1 --traps-odd 0:1:1").out())
                .hasLineCount(4)
                .contains("\"tags\":{\"size\":\"1x2\",\"trapsEven\":1,\"trapsOdd\":0},\"grid\":[\"#.\"]");
    }

    @Test
    void aWalledMazeReadsBackAsTheSameBoardFromArtAndFromJson() {
        String options = "--family maze --walls --size 7x12 --traps 10% --count 3";

        String fromArt = Run.withInput(generate(options).out(), "analyze", "-", "--walls")
                .out();
        String fromJson = Run.withInput(generate(options + " --format jsonl").out(), "analyze", "-")
                .out();

        assertThat(fromArt)
                .hasLineCount(3)
                .contains("\"walls\":[")
                .isEqualTo(fromJson.replaceAll("\"name\":\"[^\"]*\",", ""));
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
        "--size=4:8, FROM:TO:STEP",
        "--size=2x4:2x8:2, is of squares",
        "'--size=4,', ROWSxCOLS",
        "'--size=4,20000', 'not 400,000,000'",
        "--size=1:9000:1 --traps=0:1:0.01, use a larger STEP",
        "'--traps=5%,20', from 0 to 1",
        "--traps=20, from 0 to 1",
        "--family=blob, aztec-diamond",
        "--count=0, at least 1",
        "--per-file=2, needs a folder",
        "--output=., is a folder",
        "--traps=5%:1%:1%, FROM:TO:STEP",
        "--traps=0:1:0, FROM:TO:STEP",
        "--traps=0:1, FROM:TO:STEP",
        "--traps=0:1:0.0000001, use a larger STEP",
        "--traps-odd=2, --traps-odd is from 0 to 1",
        "--traps=0 --traps-odd=0 --traps-even=0, leave no cell for --traps",
        "--walls, needs --family maze",
        "--winner=second --size=3 --traps=0, the nearest share that works is 11.1%",
        "--winner=second --family=few-starts, the other player wins",
        "--winner=first --traps-odd=0, cannot go with --winner",
        "--winner=first --family=aztec-diamond --size=1, no free cell"
    })
    void wrongOptionsAreExplained(String option, String explanation) {
        Run run = generate(option);

        assertThat(run.err()).contains(explanation);
        assertThat(run.status()).isEqualTo(2);
    }

    private static Run generate(String options) {
        return Run.gridmate((Object[]) ("generate " + options).split(" "));
    }
}
