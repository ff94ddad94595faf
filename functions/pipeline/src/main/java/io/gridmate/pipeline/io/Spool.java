package io.gridmate.pipeline.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.DeferredFileOutputStream;

/**
 * Bytes that are written once and then read: in memory while they are few, and then in a temporary file, which closing
 * deletes. One thread may close it while another still uses it.
 */
public final class Spool extends OutputStream {
    private static final int BUFFER = 1 << 11;

    private final DeferredFileOutputStream stored;
    private final OutputStream buffered;
    private InputStream reader = InputStream.nullInputStream();
    private boolean finished;

    public Spool(Path folder, int bytesInMemory) {
        stored = DeferredFileOutputStream.builder()
                .setDirectory(folder)
                .setPrefix("gridmate-spool")
                .setThreshold(bytesInMemory)
                .setBufferSize(128)
                .get();
        buffered = new BufferedOutputStream(new GuardedOutput(stored, folder.toString()), BUFFER);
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
        if (finished) {
            throw new ClosedChannelException();
        }
        buffered.write(bytes, offset, length);
    }

    /** Ends the writing, so that it holds no file open while it waits. */
    public synchronized Spool finish() throws IOException {
        if (!finished) {
            finished = true;
            buffered.close();
        }
        return this;
    }

    public long size() throws IOException {
        return finish().stored.getByteCount();
    }

    /** Everything that was written. The stream needs no closing of its own. */
    public synchronized InputStream content() throws IOException {
        reader.close();
        reader = finish().stored.toInputStream();
        return reader;
    }

    public void copyTo(OutputStream out) throws IOException {
        finish().stored.writeTo(out);
    }

    @Override
    public synchronized void close() throws IOException {
        finished = true;
        try (stored) {
            reader.close();
        } finally {
            if (stored.getPath() != null) {
                Files.deleteIfExists(stored.getPath());
            }
        }
    }
}
