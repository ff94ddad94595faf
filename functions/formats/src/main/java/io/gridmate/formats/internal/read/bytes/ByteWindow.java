package io.gridmate.formats.internal.read.bytes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;

/** A window that slides over a stream, for looking ahead. Offsets count from the next unread byte. */
public final class ByteWindow {
    public static final int END = -1;

    /** Small files, the common kind, fit in the first window; longer ones earn fewer, larger reads. */
    private static final int FIRST_CAPACITY = 16 << 10;

    private static final int STEADY_CAPACITY = 128 << 10;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final InputStream source;
    private byte[] buffer;
    private int position;
    private int limit;
    private long dropped;
    private boolean ended;

    public ByteWindow(InputStream source) {
        this.source = source;
        allocate(FIRST_CAPACITY);
    }

    /** How many bytes have been passed. */
    public long offset() {
        return dropped + position;
    }

    /** How many bytes the window holds. */
    public int available() {
        return limit - position;
    }

    /** Brings {@code count} bytes into the window. False if the source has fewer; then the window holds them all. */
    public boolean request(int count) {
        return limit - position >= count || refill(count);
    }

    /** The unsigned byte at an offset, or {@link #END}. */
    public int peek(int offset) {
        return request(offset + 1) ? buffer[position + offset] & 0xFF : END;
    }

    /** A byte of the window. The one just past its end reads as zero, which stops a scan without a bounds test. */
    public int at(int offset) {
        return buffer[position + offset] & 0xFF;
    }

    /** Eight bytes as {@link #at} gives them, the first lowest. Those past the closing zero are arbitrary. */
    public long wordAt(int offset) {
        return (long) WORDS.get(buffer, position + offset);
    }

    /** Whether these bytes, given as Latin-1, stand at an offset. */
    public boolean has(int offset, String expected) {
        for (int i = 0; i < expected.length(); i++) {
            if (peek(offset + i) != expected.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Whether these bytes, of which there are some, stand at an offset within the window. */
    public boolean startsAt(int offset, byte[] text) {
        int same = 0;
        while (same < text.length && buffer[position + offset + same] == text[same]) {
            same++;
        }
        return same == text.length && same > 0;
    }

    /** Passes bytes of the window. A negative count goes back over bytes passed since the last request. */
    public void skip(int count) {
        position += count;
    }

    /** Passes and copies up to {@code most} bytes. Gives how many, or {@link #END}. */
    public int take(byte[] into, int offset, int most) {
        if (!request(1)) {
            return END;
        }
        int count = Math.min(most, available());
        System.arraycopy(buffer, position, into, offset, count);
        position += count;
        return count;
    }

    public String decode(int offset, int length, Charset charset) {
        return new String(buffer, position + offset, length, charset);
    }

    /** Up to this many of the next bytes, as Latin-1. */
    public String head(int most) {
        return decode(0, request(most) ? most : available(), ISO_8859_1);
    }

    /** A view of the window, valid until the next request. */
    public ByteBuffer window() {
        return ByteBuffer.wrap(buffer, position, available());
    }

    private boolean refill(int count) {
        if (ended) {
            return false;
        }
        makeRoom(count);
        while (limit < count && !ended) {
            int read = readSource();
            ended = read < 0;
            limit += Math.max(read, 0);
            buffer[limit] = 0;
        }
        return limit >= count;
    }

    private int readSource() {
        try {
            return source.read(buffer, limit, buffer.length - Long.BYTES - limit);
        } catch (IOException fault) {
            throw new CallerFault(fault);
        }
    }

    private void allocate(int capacity) {
        buffer = new byte[capacity + Long.BYTES];
    }

    private void makeRoom(int count) {
        byte[] old = buffer;
        int capacity = old.length - Long.BYTES;
        if (count > capacity || (limit == capacity && capacity < STEADY_CAPACITY)) {
            allocate(Math.max(STEADY_CAPACITY, count + count / 2));
        }
        System.arraycopy(old, position, buffer, 0, available());
        dropped += position;
        limit -= position;
        position = 0;
    }
}
