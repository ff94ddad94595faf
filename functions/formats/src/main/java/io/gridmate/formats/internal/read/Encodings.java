package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Optional;

/** Turns UTF-16 and UTF-32 into the UTF-8 that the readers work on. */
final class Encodings implements Source {
    private static final int CHUNK = 4096;

    private final Bytes stored;
    private final CharsetDecoder decoder;
    private final CharBuffer chars = CharBuffer.allocate(CHUNK);
    private ByteBuffer pending = ByteBuffer.allocate(0);

    private Encodings(Bytes stored, Charset charset) {
        this.stored = stored;
        this.decoder = charset.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    }

    /** The text as UTF-8, without a byte-order mark. */
    static Bytes asUtf8(Bytes stored) {
        Optional<String> wide = wideCharset(stored);
        Bytes bytes = wide.isEmpty() ? stored : new Bytes(new Encodings(stored, Charset.forName(wide.get())));
        while (bytes.has(0, "\357\273\277")) {
            bytes.skip(3);
        }
        return bytes;
    }

    private static Optional<String> wideCharset(Bytes bytes) {
        if (bytes.has(0, "\377\376\0\0")) {
            return Optional.of("UTF-32LE");
        } else if (bytes.has(0, "\0\0\376\377")) {
            return Optional.of("UTF-32BE");
        } else if (bytes.has(0, "\377\376") || hasZerosAt(bytes, 1)) {
            return Optional.of("UTF-16LE");
        } else if (bytes.has(0, "\376\377") || hasZerosAt(bytes, 0)) {
            return Optional.of("UTF-16BE");
        }
        return Optional.empty();
    }

    /** Without a mark, UTF-16 shows in the zero half of each of its first characters. */
    private static boolean hasZerosAt(Bytes bytes, int half) {
        int at = 0;
        while (at < 16 && bytes.peek(at + half) == 0 && bytes.peek(at + 1 - half) > 0) {
            at += 2;
        }
        return at >= 8 || (at >= 4 && bytes.peek(at) == Bytes.END);
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        if (!pending.hasRemaining()) {
            boolean last = !stored.request(4);
            if (stored.available() == 0) {
                return Bytes.END;
            }
            ByteBuffer window = stored.window();
            decoder.decode(window, chars.clear(), last);
            stored.skip(stored.available() - window.remaining());
            pending = UTF_8.encode(chars.flip());
        }
        int count = Math.min(length, pending.remaining());
        pending.get(into, offset, count);
        return count;
    }
}
