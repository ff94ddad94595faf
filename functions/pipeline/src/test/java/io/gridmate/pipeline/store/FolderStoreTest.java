package io.gridmate.pipeline.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderStoreTest extends StoreContract {
    private Path root;
    private FolderStore store;
    private Closeable claim;

    FolderStore open(Path folder) {
        return new FolderStore(folder);
    }

    @BeforeEach
    void claimAFolder(@TempDir Path temporary) throws IOException {
        root = temporary.resolve("out");
        store = open(root);
        claim = store.claim();
    }

    @AfterEach
    void letGo() throws IOException {
        claim.close();
    }

    @Override
    Store store() {
        return store;
    }

    @Override
    void putByHand(String key, String content) throws IOException {
        Files.createDirectories(root.resolve(key).getParent());
        Files.writeString(root.resolve(key), content);
    }

    @Test
    void aSecondWriterIsTurnedAway() {
        assertThatThrownBy(() -> open(root).claim()).hasMessageContaining("another run is writing there");
    }

    @Test
    void theNextWriterClearsWhatAKilledOneLeft() throws IOException {
        Files.writeString(store.scratch().resolve("7"), "half a result");
        claim.close();

        claim = open(root).claim();

        assertThat(store.scratch()).isEmptyDirectory();
    }

    @Test
    void nothingIsWrittenThroughALink(@TempDir Path elsewhere) throws IOException {
        Files.createSymbolicLink(root.resolve("door"), elsewhere);

        assertThatThrownBy(() -> write("door/deep/a", ".", STAMP)).hasMessageContaining("a link is in the way");
        assertThat(elsewhere).isEmptyDirectory();
        assertThat(store.scratch()).isEmptyDirectory();
    }

    @Test
    void settingAFilesTimeBackDoesNotHideAnEdit() throws IOException {
        putByHand("a.txt", "..");
        SourceFile before = store.list().next().orElseThrow();
        before.open().close();
        FileTime modified = Files.getLastModifiedTime(root.resolve("a.txt"));

        putByHand("a.txt", ".#");
        Files.setLastModifiedTime(root.resolve("a.txt"), modified);

        assertThat(store.list().next().orElseThrow().version()).isNotEqualTo(before.version());
    }
}
