package io.gridmate.formats.internal.read.bytes;

import java.io.IOException;
import org.apache.commons.io.function.IOSupplier;

/** The bytes of a window as a stream, for libraries. Closing it leaves the window open. */
public final class WindowStream extends BlockStream {
    /** Libraries hold a header in memory whole, so one that runs on past this length counts as damage. */
    private static final int LONGEST_HEADER = 1 << 20;

    private final ByteWindow bytes;
    private long mark;
    private long headerEnd = Long.MAX_VALUE;

    public WindowStream(ByteWindow bytes) {
        this.bytes = bytes;
    }

    /** Runs a library's reader of a header. */
    public <T> T readHeader(IOSupplier<T> reader) throws IOException {
        headerEnd = bytes.offset() + LONGEST_HEADER;
        T header = reader.get();
        headerEnd = Long.MAX_VALUE;
        return header;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (bytes.offset() > headerEnd) {
            throw new IOException("a header does not end");
        }
        return bytes.take(into, offset, length);
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int readLimit) {
        bytes.request(readLimit);
        mark = bytes.offset();
    }

    @Override
    public void reset() {
        bytes.skip((int) (mark - bytes.offset()));
    }
}
