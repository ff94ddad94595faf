package io.gridmate.formats.internal.read.bytes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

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
        this(source, new byte[FIRST_CAPACITY + Long.BYTES]);
    }

    private ByteWindow(InputStream source, byte[] buffer) {
        this.source = source;
        this.buffer = buffer;
    }

    /** A window on bytes that are at hand. */
    public static ByteWindow of(byte[] bytes) {
        ByteWindow window =
                new ByteWindow(InputStream.nullInputStream(), Arrays.copyOf(bytes, bytes.length + Long.BYTES));
        window.limit = bytes.length;
        return window;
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

    /** Passes and copies all that is left, for a library that needs a whole file. */
    public byte[] takeAll(SizeLimits limits) {
        int most = (int) Math.min(limits.mostText() / 4, 1 << 30);
        for (int wanted = available() + 1; request(wanted); wanted = Math.min(2 * available(), most) + 1) {
            if (available() > most) {
                throw limits.tooLittleHeap("the file", 1);
            }
        }
        byte[] all = Arrays.copyOfRange(buffer, position, limit);
        position = limit;
        return all;
    }

    /** Bytes of the window as text. Any that are not UTF-8 become U+FFFD. */
    public String decode(int offset, int length) {
        return new String(buffer, position + offset, length, UTF_8);
    }

    /** Up to this many of the next bytes, as Latin-1. */
    public String head(int most) {
        int length = request(most) ? most : available();
        return new String(buffer, position, length, ISO_8859_1);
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

    private void makeRoom(int count) {
        byte[] old = buffer;
        int capacity = old.length - Long.BYTES;
        if (count > capacity || (limit == capacity && capacity < STEADY_CAPACITY)) {
            buffer = new byte[Math.max(STEADY_CAPACITY, count + count / 2) + Long.BYTES];
        }
        if (buffer != old || position > 0) {
            System.arraycopy(old, position, buffer, 0, available());
        }
        dropped += position;
        limit -= position;
        position = 0;
    }
}
