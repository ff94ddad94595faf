package io.gridmate.pipeline.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridmate.formats.Counts;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.FileAnalyzer;
import io.gridmate.pipeline.analysis.Redo;
import io.gridmate.pipeline.analysis.ResultPrinter;
import io.gridmate.pipeline.analysis.RunListener;
import io.gridmate.pipeline.analysis.Totals;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.Listing;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.store.Store;
import io.gridmate.pipeline.store.UnversionedFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A bug or a lack of memory fails the file that met it, by name, and the others go on. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class UnexpectedFaultTest {
    private final List<String> failures = new ArrayList<>();
    private final RunListener listener = (file, fault) -> failures.add(file + ": " + fault.getMessage());
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private static SourceFile board(String key, String text) {
        return new UnversionedFile(
                key,
                key,
                text.length(),
                () -> new SourceFile.Content(new ByteArrayInputStream(text.getBytes(UTF_8)), Optional.empty()));
    }

    private static SourceFile throwing(String key, Runnable fault) {
        return UnversionedFile.pipe(key, new InputStream() {
            @Override
            public int read() {
                fault.run();
                return -1;
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                return read();
            }
        });
    }

    private static List<Input> troubledFiles() {
        SourceFile bug = throwing("bug", () -> {
            throw new IllegalStateException("planted");
        });
        SourceFile greedy = throwing("greedy", () -> {
            throw new OutOfMemoryError("Java heap space");
        });
        return List.of(new Input(
                Optional.empty(), () -> Listing.of(List.of(board("a", ".\n"), bug, greedy, board("z", ".\n")))));
    }

    private void assertBothFailedAlone(Totals totals) {
        assertThat(totals).isEqualTo(new Totals(new Counts(2, 0, 0), 2, 0, 2));
        assertThat(failures)
                .satisfiesExactly(
                        failure -> assertThat(failure)
                                .startsWith("bug: internal error")
                                .contains("planted"),
                        failure -> assertThat(failure).startsWith("greedy: out of memory"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void inARunIntoAFolder(int threads, @TempDir Path root) throws IOException {
        Store store = Store.inFolder(root);
        assertBothFailedAlone(
                new StoreRun(new FileAnalyzer(Options.defaults(), threads), store, Redo.ALL, address -> store)
                        .run(troubledFiles(), 0, listener));
        assertThat(root.resolve("results").toFile().list()).containsOnly("a.strategy.jsonl", "z.strategy.jsonl");
        assertThat(store.scratch()).isEmptyDirectory();
    }

    @Test
    void inARunOntoAStream() throws IOException {
        assertBothFailedAlone(new StreamRun(new FileAnalyzer(Options.defaults(), 2), ResultPrinter.RECORDS, out)
                .run(troubledFiles(), 0, listener));
        assertThat(out.toString(UTF_8).lines()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 400})
    void aFaultAfterReadingIsBlamedOnItsOwnFileAndSpoilsNoOtherLine(int side) throws IOException {
        ResultPrinter printer = (result, line) -> {
            line.write(result.origin().source().getBytes(UTF_8));
            if (result.origin().source().equals("bug")) {
                throw new IllegalStateException("planted");
            }
            line.write('\n');
        };
        List<SourceFile> files =
                List.of(board("a", ".\n"), board("bug", (".".repeat(side) + "\n").repeat(side)), board("z", ".\n"));

        Totals totals = new StreamRun(new FileAnalyzer(Options.defaults(), 2), printer, out)
                .run(List.of(new Input(Optional.empty(), () -> Listing.of(files))), 0, listener);

        assertThat(totals).isEqualTo(new Totals(new Counts(2, 0, 0), 2, 0, 1));
        assertThat(failures).singleElement().asString().startsWith("bug #0: internal error");
        assertThat(out.toString(UTF_8).lines()).startsWith("a").endsWith("z");
    }
}
