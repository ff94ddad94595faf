package io.gridmate.pipeline.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridmate.pipeline.internal.analysis.Fingerprint;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What every store does. */
abstract class StoreContract {
    static final Fingerprint STAMP = Fingerprint.of("one");

    abstract Store store();

    /** Writes a file as a user would, without the store. */
    abstract void putByHand(String key, String content) throws IOException;

    @Test
    void aFileAppearsOnlyWhenCommitted() throws IOException {
        try (Draft draft = store().create("a/b.txt", STAMP)) {
            draft.out().write("whole".getBytes(UTF_8));
            draft.out().flush();
            assertThat(keys(store().list())).isEmpty();
            draft.commit();
        }

        assertThat(read("a/b.txt")).isEqualTo("whole");
        assertThat(store().fingerprintOf("a/b.txt")).contains(STAMP);
    }

    @Test
    void anAbandonedDraftLeavesTheOldFileAndItsStamp() throws IOException {
        write("a.txt", "old", STAMP);

        try (Draft draft = store().create("a.txt", Fingerprint.of("two"))) {
            draft.out().write(new byte[100_000]);
        }

        assertThat(read("a.txt")).isEqualTo("old");
        assertThat(store().fingerprintOf("a.txt")).contains(STAMP);
    }

    @Test
    void aReplacedFileHasTheNewStamp() throws IOException {
        write("a.txt", "old", STAMP);
        write("a.txt", "new", Fingerprint.of("two"));

        assertThat(store().fingerprintOf("a.txt")).contains(Fingerprint.of("two"));
    }

    @Test
    void aMissingOrEditedFileHasNoStamp() throws IOException {
        write("edited.txt", "whole", STAMP);
        putByHand("edited.txt", "who");

        assertThat(store().fingerprintOf("edited.txt")).isEmpty();
        assertThat(store().fingerprintOf("missing.txt")).isEmpty();
        assertThatThrownBy(() -> read("missing.txt"))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("missing.txt");
    }

    @Test
    void listsInTheOrderOfUtf8Bytes() throws IOException {
        List<String> ordered =
                List.of("B", "a b", "a.b/c", "a.txt", "a/b/c", "a/c", "a0", "é", "\uFF21", "\uD83D\uDE00");
        List<String> shuffled = new ArrayList<>(ordered);
        Collections.shuffle(shuffled, new Random(1));
        for (String key : shuffled) {
            putByHand(key, ".");
        }

        assertThat(keys(store().list())).isEqualTo(ordered);
    }

    @Test
    void aFilesVersionChangesWithItsContentAlone() throws IOException {
        putByHand("a.txt", "..");
        Optional<SourceFile.Version> before;
        try (SourceFile.Content content = only().open()) {
            before = content.version();
            assertThat(content.bytes()).hasContent("..");
        }
        assertThat(only().version()).isPresent().isEqualTo(before);

        putByHand("a.txt", ".#");

        assertThat(only().version()).isPresent().isNotEqualTo(before);
        assertThat(only().size()).isEqualTo(2);
    }

    @Test
    void keysThatLookLikePathTricksStayApart() throws IOException {
        List<String> keys = List.of("r/a", "r/../a", "r/./a", "r//a", "r/%/a", "r/%../a", "r/../../a");
        for (String key : keys) {
            write(key, key, STAMP);
        }

        for (String key : keys) {
            assertThat(read(key)).isEqualTo(key);
        }
        assertThat(keys(store().list())).hasSameSizeAs(keys).allMatch(key -> key.startsWith("r/"));
    }

    @Test
    void aKeyThatIsTooLongIsAFaultThatNamesIt() {
        String key = "x".repeat(1100);

        assertThatThrownBy(() -> write(key, ".", STAMP))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(key);
    }

    @Test
    void knowsWhetherAFolderIsThere() throws IOException {
        write("results/a", ".", STAMP);

        assertThat(store().hasFolder("results/")).isTrue();
        assertThat(store().hasFolder("result/")).isFalse();
    }

    void write(String key, String content, Fingerprint stamp) throws IOException {
        try (Draft draft = store().create(key, stamp)) {
            draft.out().write(content.getBytes(UTF_8));
            draft.commit();
        }
    }

    private String read(String key) throws IOException {
        try (InputStream in = store().read(key)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private SourceFile only() throws IOException {
        return store().list().next().orElseThrow();
    }

    static List<String> keys(Listing listing) throws IOException {
        List<String> keys = new ArrayList<>();
        for (Optional<SourceFile> file = listing.next(); file.isPresent(); file = listing.next()) {
            keys.add(file.get().key());
        }
        return keys;
    }
}
