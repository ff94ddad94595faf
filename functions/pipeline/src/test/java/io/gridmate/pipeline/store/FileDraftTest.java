package io.gridmate.pipeline.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridmate.pipeline.analysis.Threads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileDraftTest {
    private static void write(Path target, String content) throws IOException {
        try (Draft draft = Draft.of(target)) {
            draft.out().write(content.getBytes(UTF_8));
            draft.commit();
        }
    }

    /** A program that begins a file and waits. */
    static final class HalfWritten {
        private HalfWritten() {}

        public static void main(String[] arguments) throws IOException {
            Draft.of(Path.of(arguments[0])).out().write('.');
            System.out.println();
            Threads.sleep(60_000);
        }
    }

    @Test
    void aProcessThatIsToldToStopLeavesNoTemporaryFile(@TempDir Path place) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        Process writer = new ProcessBuilder(
                        java,
                        "-cp",
                        classPath,
                        HalfWritten.class.getName(),
                        place.resolve("pack").toString())
                .start();
        try {
            assertThat(writer.getInputStream().read()).isNotNegative();
            assertThat(place).isNotEmptyDirectory();
        } finally {
            writer.destroy();
        }
        writer.waitFor();
        assertThat(place).isEmptyDirectory();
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
