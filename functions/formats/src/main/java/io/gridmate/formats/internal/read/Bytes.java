package io.gridmate.formats.internal.read;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.Arrays;

/** A window that slides over a source, for looking ahead. Offsets count from the next unread byte. */
final class Bytes {
    static final int END = -1;

    /** Small files, the common kind, fit in the first window; longer ones earn fewer, larger reads. */
    private static final int FIRST_CAPACITY = 16 << 10;

    private static final int STEADY_CAPACITY = 128 << 10;

    private final Source source;
    private byte[] buffer;
    private ByteBuffer words;
    private int position;
    private int limit;
    private long dropped;
    private boolean ended;

    Bytes(Source source) {
        this(source, new byte[FIRST_CAPACITY + Long.BYTES]);
    }

    private Bytes(Source source, byte[] buffer) {
        this.source = source;
        this.buffer = buffer;
        this.words = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN);
    }

    static Bytes of(byte[] content) {
        Bytes bytes = new Bytes((into, offset, length) -> END, Arrays.copyOf(content, content.length + Long.BYTES));
        bytes.limit = content.length;
        bytes.ended = true;
        return bytes;
    }

    /** How many bytes have been passed. */
    long offset() {
        return dropped + position;
    }

    /** How many bytes the window holds. */
    int available() {
        return limit - position;
    }

    /** Brings {@code count} bytes into the window. False if the source has fewer; then the window holds them all. */
    boolean request(int count) {
        return limit - position >= count || refill(count);
    }

    /** The unsigned byte at an offset, or {@link #END}. */
    int peek(int offset) {
        return request(offset + 1) ? buffer[position + offset] & 0xFF : END;
    }

    /** A byte of the window. The one just past its end reads as zero, which stops a scan without a bounds test. */
    int at(int offset) {
        return buffer[position + offset] & 0xFF;
    }

    /** Eight bytes as {@link #at} gives them, the first lowest. Those past the closing zero are arbitrary. */
    long wordAt(int offset) {
        return words.getLong(position + offset);
    }

    /** Whether these bytes, given as Latin-1, stand at an offset. */
    boolean has(int offset, String expected) {
        for (int i = 0; i < expected.length(); i++) {
            if (peek(offset + i) != expected.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Passes bytes of the window. */
    void skip(int count) {
        position += count;
    }

    /** Passes bytes of the window, copying them. */
    void take(byte[] into, int offset, int count) {
        System.arraycopy(buffer, position, into, offset, count);
        position += count;
    }

    /** Passes up to eight bytes of the window, and gives them as a little-endian number. */
    long takeNumber(int count) {
        long number = wordAt(0) & (-1L >>> (Long.SIZE - Byte.SIZE * count));
        position += count;
        return number;
    }

    String decode(int offset, int length, Charset charset) {
        return new String(buffer, position + offset, length, charset);
    }

    /** A view of the window, valid until the next request. */
    ByteBuffer window() {
        return ByteBuffer.wrap(buffer, position, available());
    }

    private boolean refill(int count) {
        if (ended) {
            return false;
        }
        makeRoom(count);
        while (limit < count && !ended) {
            int read = source.read(buffer, limit, buffer.length - Long.BYTES - limit);
            ended = read < 0;
            limit += Math.max(read, 0);
            buffer[limit] = 0;
        }
        return limit >= count;
    }

    private void makeRoom(int count) {
        byte[] old = buffer;
        int capacity = old.length - Long.BYTES;
        if (count > capacity || (limit == capacity && capacity < STEADY_CAPACITY)) {
            buffer = new byte[Math.max(STEADY_CAPACITY, count + count / 2) + Long.BYTES];
            words = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN);
        }
        System.arraycopy(old, position, buffer, 0, available());
        dropped += position;
        limit -= position;
        position = 0;
    }
}
