package io.gridmate.pipeline.internal.results;

import io.gridmate.pipeline.store.DiskFault;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** One file's summary rows, kept until its turn comes: in memory while they are few, then in a temporary file. */
public final class SummaryRows extends OutputStream {
    private static final int IN_MEMORY = 1 << 13;

    private final Path scratch;
    private final ByteArrayOutputStream newest = new ByteArrayOutputStream(128);
    private @Nullable Path spilled;
    private long size;

    public SummaryRows(Path scratch) {
        this.scratch = scratch;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        newest.write(bytes, offset, length);
        size += length;
        if (newest.size() > IN_MEMORY) {
            spill();
        }
    }

    /** Holds no file open, since thousands of these may be waiting. */
    private void spill() throws IOException {
        try {
            if (spilled == null) {
                spilled = Files.createTempFile(scratch, "gridmate-rows", "");
            }
            Files.write(spilled, newest.toByteArray(), StandardOpenOption.APPEND);
        } catch (IOException fault) {
            throw new DiskFault(scratch.toString(), fault);
        }
        newest.reset();
    }

    long size() {
        return size;
    }

    public void copyTo(OutputStream out) throws IOException {
        if (spilled != null) {
            Files.copy(spilled, out);
        }
        newest.writeTo(out);
    }

    @Override
    public void close() throws IOException {
        if (spilled != null) {
            Files.deleteIfExists(spilled);
        }
    }
}
