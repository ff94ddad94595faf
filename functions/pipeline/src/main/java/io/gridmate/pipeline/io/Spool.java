package io.gridmate.pipeline.io;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Bytes that are written once and then read: in memory while they are few, and then in a temporary file, which closing
 * deletes. One thread may close it while another still uses it. Thousands may be waiting, so unlike commons-io's deferred
 * stream it holds no file open and needs no second buffer.
 */
public final class Spool extends OutputStream {
    /** A long spool earns fewer, larger writes. */
    private static final int LARGEST_WRITE = 1 << 17;

    private final Path folder;
    private final int bytesInMemory;
    private final ByteArrayOutputStream newest = new ByteArrayOutputStream(128);
    private InputStream reader = InputStream.nullInputStream();
    private @Nullable Path spilled;
    private long size;
    private boolean closed;

    public Spool(Path folder, int bytesInMemory) {
        this.folder = folder;
        this.bytesInMemory = bytesInMemory;
    }

    /** One that is complete already. */
    public static Spool of(byte[] content) {
        Spool spool = new Spool(Path.of(""), content.length);
        Uncheck.accept(spool::write, content);
        return spool;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        if (closed) {
            throw new ClosedChannelException();
        }
        newest.write(bytes, offset, length);
        size += length;
        if (newest.size() > Math.max(bytesInMemory, Math.min(size / 16, LARGEST_WRITE))) {
            try {
                spilled = spilled == null ? Files.createTempFile(folder, "gridmate-spool", "") : spilled;
                try (OutputStream file = Files.newOutputStream(spilled, StandardOpenOption.APPEND)) {
                    newest.writeTo(file);
                }
            } catch (IOException fault) {
                throw GuardedOutput.fault(folder.toString(), fault);
            }
            newest.reset();
        }
    }

    public synchronized long size() {
        return size;
    }

    /** Everything that was written. The stream needs no closing of its own. */
    public synchronized InputStream content() throws IOException {
        reader.close();
        InputStream rest = new ByteArrayInputStream(newest.toByteArray());
        reader = spilled == null ? rest : new SequenceInputStream(Files.newInputStream(spilled), rest);
        return reader;
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        reader.close();
        if (spilled != null) {
            Files.deleteIfExists(spilled);
        }
    }
}
