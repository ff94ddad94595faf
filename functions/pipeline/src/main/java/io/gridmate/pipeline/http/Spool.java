package io.gridmate.pipeline.http;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A body that is written once and then read. A small one stays in memory and a large one moves to a temporary file, so
 * that a slow client holds neither heap nor a solver. One thread may close it while another still uses it.
 */
public final class Spool extends OutputStream {
    private static final int MEMORY_BYTES = 1 << 16;

    private final long limit;
    private final Supplier<ApiProblem> pastLimit;
    private byte[] memory = new byte[0];
    private @Nullable SeekableByteChannel file;
    private long size;
    private boolean closed;

    Spool(long limit, Supplier<ApiProblem> pastLimit) {
        this.limit = limit;
        this.pastLimit = pastLimit;
    }

    /** A body that is complete already. The bytes are not copied. */
    public static Spool of(byte[] content) {
        Spool spool = new Spool(content.length, () -> ApiProblem.Kind.FAULT.because("the body is complete"));
        spool.memory = content;
        spool.size = content.length;
        return spool;
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        long end = size + length;
        if (closed) {
            throw new ClosedChannelException();
        } else if (end > limit) {
            throw pastLimit.get();
        } else if (end > MEMORY_BYTES) {
            Channels.newOutputStream(file()).write(bytes, offset, length);
        } else {
            if (end > memory.length) {
                memory = Arrays.copyOf(memory, (int) Math.min(MEMORY_BYTES, 2 * end));
            }
            System.arraycopy(bytes, offset, memory, (int) size, length);
        }
        size = end;
    }

    private SeekableByteChannel file() throws IOException {
        if (file == null) {
            file = Files.newByteChannel(Files.createTempFile("gridmate", ".body"), READ, WRITE, DELETE_ON_CLOSE);
            Channels.newOutputStream(file).write(memory, 0, (int) size);
            memory = new byte[0];
        }
        return file;
    }

    public synchronized long size() {
        return size;
    }

    /** Everything that was written. The stream needs no closing of its own. */
    public synchronized InputStream content() throws IOException {
        return file == null
                ? new ByteArrayInputStream(memory, 0, (int) size)
                : Channels.newInputStream(file.position(0));
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        if (file != null) {
            file.close();
        }
    }
}
