package io.gridmate.pipeline.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileDraftTest {
    private static void write(Path target, String content) throws IOException {
        try (Draft draft = FileDraft.of(target)) {
            draft.out().write(content.getBytes(UTF_8));
            draft.commit();
        }
    }

    @Test
    void makesTheFoldersAboveItsFileAndLeavesNothingElse(@TempDir Path root) throws IOException {
        write(root.resolve("a/b/c.txt"), "new");

        assertThat(root.resolve("a/b").toFile().list()).containsExactly("c.txt");
    }

    @Test
    void replacesWhatALinkPointsAtAndKeepsTheLink(@TempDir Path root) throws IOException {
        Path real = Files.writeString(root.resolve("real"), "old");
        Path link = Files.createSymbolicLink(root.resolve("link"), real);

        write(link, "new");

        assertThat(real).hasContent("new");
        assertThat(link).isSymbolicLink();
    }

    @Test
    void replacesNothingButAPlainFile(@TempDir Path root) {
        assertThatThrownBy(() -> write(root, "new")).hasMessage(root + ": not a plain file");
    }
}
