package io.gridmate.cli.internal.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.cli.internal.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NothingLostInAFolderTest extends NothingLostContract {
    @Override
    Output open(Path folder) {
        return new Output.Folder(folder);
    }

    /** A second link stands in for a file system that ignores case: both names lead to one file. */
    @Test
    void aKeyThatDiffersOnlyInCaseDoesNotTakeTheOthersResult() throws IOException {
        analyze(one);
        Trees.put(one, "A.txt", "..\n");
        Path shared = Files.createLink(root.resolve("out/results/A.txt.strategy.jsonl"), root.resolve("out/" + A));

        Run run = analyze(one);

        assertThat(shared).content().contains("\"source\":\"a.txt\"");
        assertThat(run.err()).contains("A.txt: not analyzed", "1 failed");
    }

    @ParameterizedTest
    @ValueSource(strings = {A, "summary.csv", ".gridmate/memo"})
    void aFileThatAPowerCutLeftAtTheRightSizeIsMadeAgain(String key) throws IOException {
        analyze(one);
        Map<String, String> whole = out.files();
        Path file = root.resolve("out").resolve(key);
        FileTime modified = Files.getLastModifiedTime(file);
        Files.write(file, new byte[(int) Files.size(file)]);
        Files.setLastModifiedTime(file, modified);

        assertThat(analyze(one).status()).isZero();
        assertThat(out.files()).isEqualTo(whole);
    }

    @Test
    void anOutputThatMovesTogetherWithItsInputsStillKnowsThem() throws IOException {
        Path project = Files.createDirectory(root.resolve("project"));
        Files.move(one, project.resolve("one"));
        Run.gridmate("analyze", project.resolve("one"), "-o", project.resolve("out"));
        Path moved = Files.move(project, root.resolve("moved"));

        Run.gridmate("analyze", empty, "-o", moved.resolve("out"), "--prune");

        assertThat(moved.resolve("out/" + A)).exists();
    }

    @Test
    void deletingTheHiddenFolderLosesNothing() throws IOException {
        analyze(one);
        String first = out.files().get(A);
        Files.delete(root.resolve("out/.gridmate/memo"));
        Files.deleteIfExists(root.resolve("out/.gridmate/inputs"));
        Trees.put(two, "a.txt", "#\n");

        analyze(empty, "--prune");
        analyze(two);

        assertThat(out.files()).containsEntry(A, first);
        assertThat(analyze(one).err()).contains("(1 unchanged)");
    }
}
