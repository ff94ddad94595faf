package io.gridmate.pipeline.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderWalkTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 1000})
    void theOrderDoesNotDependOnHowManyNamesFitInMemory(int pageSize, @TempDir Path root) throws IOException {
        List<String> keys = new ArrayList<>();
        for (int number = 0; number < 25; number++) {
            Files.createDirectory(root.resolve("n" + number));
            for (String key : List.of("n" + number + ".txt", "n" + number + "/inner")) {
                Files.createFile(root.resolve(key));
                keys.add(key);
            }
        }
        Collections.sort(keys);

        assertThat(StoreContract.keys(new FolderWalk(root, entry -> false, pageSize)))
                .isEqualTo(keys);
    }

    @Test
    void followsLinksButNotRoundALoop(@TempDir Path root, @TempDir Path elsewhere) throws IOException {
        Files.createFile(elsewhere.resolve("far.txt"));
        Files.createSymbolicLink(root.resolve("away"), elsewhere);
        Files.createSymbolicLink(elsewhere.resolve("back"), root);

        assertThat(StoreContract.keys(new FolderWalk(root, entry -> false))).containsExactly("away/far.txt");
    }

    @Test
    void aLinkToNothingIsListedAndFailsWhenOpened(@TempDir Path root) throws IOException {
        Files.createSymbolicLink(root.resolve("gone.txt"), root.resolve("nowhere"));

        SourceFile file = new FolderWalk(root, entry -> false).next().orElseThrow();

        assertThatThrownBy(file::open).isInstanceOf(NoSuchFileException.class).hasMessageContaining("gone.txt");
    }
}
