package io.gridmate.pipeline.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridmate.formats.Options;
import io.gridmate.formats.SummaryCsv;
import io.gridmate.pipeline.analysis.FileAnalyzer;
import io.gridmate.pipeline.analysis.Fingerprint;
import io.gridmate.pipeline.analysis.Redo;
import io.gridmate.pipeline.internal.results.OutputLayout;
import io.gridmate.pipeline.internal.results.OutputResults;
import io.gridmate.pipeline.internal.results.Provenance;
import io.gridmate.pipeline.internal.results.Pruner;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every store does. */
abstract class StoreContract {
    static final Label STAMP = new Label(Fingerprint.of("one"), "here");
    private static final Label OTHER = new Label(Fingerprint.of("two"), "there");

    private static final String RESULT = "results/a.strategy.jsonl";
    private static final Store.Opener OPENER = address -> new FolderStore(Path.of(address));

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
        assertThat(labelIfIntact("a/b.txt")).contains(STAMP);
    }

    @Test
    void anAbandonedDraftLeavesTheOldFileAndItsStamp() throws IOException {
        write("a.txt", "old", STAMP);

        try (Draft draft = store().create("a.txt", OTHER)) {
            draft.out().write(new byte[100_000]);
        }

        assertThat(read("a.txt")).isEqualTo("old");
        assertThat(labelIfIntact("a.txt")).contains(STAMP);
    }

    @Test
    void aReplacedFileHasTheNewStamp() throws IOException {
        write("a.txt", "old", STAMP);
        write("a.txt", "new", OTHER);

        assertThat(labelIfIntact("a.txt")).contains(OTHER);
    }

    @Test
    void aMissingOrEditedFileHasNoStamp() throws IOException {
        write("edited.txt", "whole", STAMP);
        putByHand("edited.txt", "who");

        assertThat(labelIfIntact("edited.txt")).isEmpty();
        assertThat(labelIfIntact("missing.txt")).isEmpty();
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

    @Test
    void findsAFileByItsKeyAndAName() throws IOException {
        putByHand("pack-7", ".");
        putByHand("deep/a", ".");

        assertThat(store().find("deep/a").orElseThrow().isSameFile(only())).isTrue();
        assertThat(store().find("deep")).isEmpty();
        assertThat(store().find("deep/a/b")).isEmpty();
        assertThat(store().findName("pack-", name -> name.endsWith("7"))).contains("pack-7");
        assertThat(store().findName("pack-", name -> name.endsWith("8"))).isEmpty();
    }

    @Test
    void ofTwoDraftsThatMustReplaceNothingOnlyTheFirstLands() throws IOException {
        try (Draft first = store().createPlain("pack", Draft.IfPresent.FAIL);
                Draft second = store().createPlain("pack", Draft.IfPresent.FAIL)) {
            first.out().write('1');
            second.out().write('2');
            first.commit();

            assertThatThrownBy(second::commit).hasMessageContaining("never overwritten");
        }
        assertThat(read("pack")).isEqualTo("1");
        assertThat(keys(store().list())).containsExactly("pack");
    }

    @Test
    void aResultIsReplacedByAnotherFilesOrPrunedOnlyOnceItsSourceIsGone(@TempDir Path root) throws IOException {
        Path one = Files.writeString(Files.createDirectory(root.resolve("one")).resolve("a"), ".\n");
        Path two = Files.writeString(Files.createDirectory(root.resolve("two")).resolve("a"), "..\n");
        Path none = Files.createDirectory(root.resolve("none"));
        update(one);

        assertThatThrownBy(() -> update(two)).hasMessageContaining(one + ", which still exists");
        assertThat(prune(none)).isEqualTo(Pruner.Verdict.KEEP);
        assertThat(read(RESULT)).contains("\"cols\":1");

        Files.delete(one);
        update(two);
        assertThat(read(RESULT)).contains("\"cols\":2");

        Files.delete(two);
        assertThat(prune(none)).isEqualTo(Pruner.Verdict.PRUNE);
        assertThat(store().entry(RESULT)).isEmpty();
    }

    @Test
    void aUsersFileInAResultsPlaceIsNeitherReplacedNorPruned(@TempDir Path root) throws IOException {
        Path board = Files.writeString(root.resolve("a"), ".\n");
        putByHand(RESULT, "mine");

        assertThatThrownBy(() -> update(board)).hasMessageContaining("is not a result");
        Files.delete(board);
        assertThat(prune(root)).isEqualTo(Pruner.Verdict.IN_DOUBT);
        assertThat(read(RESULT)).isEqualTo("mine");
    }

    @Test
    void onlyASummaryOfGridmatesMayBeReplaced() throws IOException {
        assertThatCode(() -> OutputLayout.check(store())).doesNotThrowAnyException();
        String header = new String(SummaryCsv.header(), UTF_8);
        for (String own : List.of(header, header.replace(",steps,tokenRow,tokenCol,walls,tags", ""), "\0\0")) {
            putByHand("summary.csv", own);
            assertThatCode(() -> OutputLayout.check(store())).doesNotThrowAnyException();
        }
        for (String foreign : List.of("0,1\n", "source,index\r\n", header.replace("tags", "tags,my notes"))) {
            putByHand("summary.csv", foreign);
            assertThatThrownBy(() -> OutputLayout.check(store())).hasMessageContaining("never overwritten");
        }
    }

    private void update(Path file) throws IOException {
        Store folder = new FolderStore(file.getParent());
        Input input = Input.in(folder, folder::list);
        Provenance provenance = new Provenance(store(), List.of(input), OPENER);
        provenance.save();
        new OutputResults(new FileAnalyzer(Options.defaults(), 1), store(), provenance, Redo.ALL, store().scratch())
                .update(input, folder.find("a").orElseThrow(), Optional.empty(), (failed, fault) -> {});
    }

    private Pruner.Verdict prune(Path input) throws IOException {
        Store folder = new FolderStore(input);
        Provenance provenance = new Provenance(store(), List.of(Input.in(folder, folder::list)), OPENER);
        return Pruner.deleting(store().folder("results/"), provenance).apply("a");
    }

    private Optional<Label> labelIfIntact(String key) throws IOException {
        Optional<Label> label = store().entry(key).map(Store.Entry::label).filter(found -> !found.equals(Label.NONE));
        return label.isPresent() && store().isIntact(key) ? label : Optional.empty();
    }

    void write(String key, String content, Label stamp) throws IOException {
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
