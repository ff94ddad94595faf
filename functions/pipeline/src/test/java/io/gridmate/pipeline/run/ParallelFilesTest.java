package io.gridmate.pipeline.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridmate.formats.Limits;
import io.gridmate.formats.Options;
import io.gridmate.pipeline.analysis.FileAnalyzer;
import io.gridmate.pipeline.analysis.Redo;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.Store;
import io.gridmate.pipeline.store.UnversionedFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ParallelFilesTest {
    private static final Options OPTIONS = Options.defaults().withLimits(new Limits(1L << 32));

    @Test
    void aFaultThatEndsTheRunStopsTheWorkersAndLeavesNoDraft(@TempDir Path root) throws IOException {
        Store out = Store.inFolder(root);
        Semaphore reading = new Semaphore(0);
        InputStream endless = new InputStream() {
            private long position;

            @Override
            public int read() {
                if (position == 0) {
                    reading.release();
                }
                return "1 1\n.\n".charAt((int) (position++ % 6));
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                into[offset] = (byte) read();
                return 1;
            }
        };
        Input unlistable = new Input(Optional.empty(), () -> {
            reading.acquireUninterruptibly();
            throw new IOException("cannot list");
        });
        List<Input> inputs =
                List.of(Input.only(Optional.empty(), UnversionedFile.pipe("endless", endless)), unlistable);

        StoreRun run = new StoreRun(new FileAnalyzer(OPTIONS, 2), out, Redo.ALL, address -> out);
        assertThatThrownBy(() -> run.run(inputs, 0, (file, fault) -> {})).hasMessage("cannot list");
        assertThat(out.scratch()).isEmptyDirectory();
        assertThat(out.list().next()).isEmpty();
    }
}
