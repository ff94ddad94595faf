package io.gridmate.cli.internal.boards;

import static io.gridmate.cli.internal.analyze.Trees.field;
import static io.gridmate.cli.internal.analyze.Trees.put;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import io.gridmate.cli.internal.analyze.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackCommandTest {
    @Test
    void eachBoardKeepsItsStepsTokenWallsStartAndTags() {
        String boards = """
                {"name":"k","tags":{"traps":0.05},"steps":"king","token":"0,1","grid":["...",".#."]}
                {"name":"w","walls":["|_.","..."],"grid":["...","..."]}
                {"name":"s","start":"0,2","grid":["..."]}
                {"name":"c","tags":{"set":"a"},"cells":"AB"}
                """;
        String records = Run.withInput(boards, "analyze", "-").out();
        assertThat(records)
                .contains("\"traps\":0.05", "\"token\":{\"row\":0,\"col\":1}", "\"walls\":[\"|_.\"", "\"set\":\"a\"")
                .contains("\"start\":{\"row\":0,\"col\":2}");
        assertThat(Run.withInput(Run.withInput(boards, "pack", "-").out(), "analyze", "-")
                        .out())
                .isEqualTo(records);
    }

    @Test
    void eachBoardKeepsItsCellsAndItsNameOrItsPlace(@TempDir Path in) throws IOException {
        put(in, "a/\"lone\".txt", "X.\n..\n");
        put(in, "b.jsonl", "{\"name\":\"hall\",\"grid\":[\"...\"]}\n{\"cells\":\"ABB\"}\n");
        put(in, "c.txt", "1 2\n..\n1 1\n#\n");

        Run packed = Run.gridmate("pack", in);

        String records = Run.withInput(packed.out(), "analyze", "-").out();
        String originals = Run.gridmate("analyze", in).out();
        assertThat(field("name", records)).containsExactly("a/\"lone\".txt", "hall", "b.jsonl#1", "c.txt#0", "c.txt#1");
        assertThat(field("source", packed.out())).containsExactly("", "b.jsonl#0", "", "", "");
        assertThat(field("boardSha256", records)).isEqualTo(field("boardSha256", originals));
        assertThat(field("cells", records)).isEqualTo(field("cells", originals));
        assertThat(packed.status()).isZero();
    }

    @Test
    void aBadBoardIsNamedAndTheRestArePacked(@TempDir Path in) throws IOException {
        put(in, "bad.txt", "..\n.\n");
        put(in, "good.txt", "..\n");

        Run run = Run.gridmate("pack", in);

        assertThat(field("name", run.out())).containsExactly("good.txt");
        assertThat(run.err()).contains("bad.txt: not packed: line 2", "1 rejected");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void packsAreCutBySizeAndNeverPackedAgain(@TempDir Path in) throws IOException {
        Run.gridmate("generate", "--count", 250, "--per-file", 50, "-o", in);
        Path packs = Files.createDirectory(in.resolve("z"));

        Run run = Run.gridmate("pack", in, "-o", packs, "--pack-size", 1);

        Map<String, String> files = Trees.contents(packs);
        assertThat(files).containsOnlyKeys("pack-000000.jsonl", "pack-000001.jsonl", "pack-000002.jsonl");
        assertThat(String.join("", files.values())).hasLineCount(250);
        assertThat(run.err()).contains("packed 250 boards from 5 files into 3 packs");
    }

    @Test
    void anExistingPackIsNeverOverwritten(@TempDir Path root) throws IOException {
        Path pack = put(root, "all.jsonl", "precious");

        Run run = Run.withInput(".\n", "pack", "-", "-o", pack);

        assertThat(run.status()).isEqualTo(2);
        assertThat(pack).hasContent("precious");
    }

    @Test
    void aPackSizeNeedsAFolderOfPacks(@TempDir Path root) {
        Run toStream = Run.withInput(".\n", "pack", "-", "--pack-size", 1);
        Run toOneFile = Run.withInput(".\n", "pack", "-", "--pack-size", 1, "-o", root.resolve("all.jsonl"));

        assertThat(toOneFile).isEqualTo(toStream);
        assertThat(toStream.status()).isEqualTo(2);
        assertThat(toStream.err()).contains("--pack-size", "give -o a folder");
        assertThat(root).isEmptyDirectory();
    }
}
