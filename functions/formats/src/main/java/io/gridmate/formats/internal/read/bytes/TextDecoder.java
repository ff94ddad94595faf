package io.gridmate.formats.internal.read.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.Optional;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * All that the readers know about encodings. UTF-16 and UTF-32 are turned into UTF-8, and a byte that is not UTF-8 is
 * read as Windows-1252.
 */
public final class TextDecoder {
    private TextDecoder() {}

    /** The text as UTF-8, without a byte-order mark. */
    public static ByteWindow asUtf8(ByteWindow stored) {
        Optional<String> wide = wideCharset(stored);
        ByteWindow bytes = wide.isEmpty() ? stored : Transcoder.toUtf8(stored, Charset.forName(wide.get()));
        while (bytes.has(0, "\357\273\277")) {
            bytes.skip(3);
        }
        return bytes;
    }

    private static Optional<String> wideCharset(ByteWindow bytes) {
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
    private static boolean hasZerosAt(ByteWindow bytes, int half) {
        int at = 0;
        while (at < 16 && bytes.peek(at + half) == 0 && bytes.peek(at + 1 - half) > 0) {
            at += 2;
        }
        return at >= 8 || (at >= 4 && bytes.peek(at) == ByteWindow.END);
    }

    /** The name of a zip entry is UTF-8 or, from older Windows programs, code page 437. */
    public static String entryName(ByteWindow bytes, int length) {
        String name = bytes.decode(0, length, UTF_8);
        return name.indexOf(Characters.REPLACEMENT) < 0 ? name : bytes.decode(0, length, Charset.forName("IBM437"));
    }

    /** How many bytes the character at an offset takes. */
    static int widthAt(ByteWindow bytes, int offset) {
        int lead = bytes.peek(offset);
        int width = lead < 0xC2 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
        if (width == 1 || !bytes.request(offset + width)) {
            return 1;
        }
        boolean wellFormed = bytes.decode(offset, width, UTF_8).indexOf(Characters.REPLACEMENT) < 0;
        return wellFormed || bytes.has(offset, "\357\277\275") ? width : 1;
    }

    /** Whether the byte at an offset is not UTF-8, so that its character is only a guess. */
    static boolean isGuessAt(ByteWindow bytes, int offset) {
        return bytes.peek(offset) >= 0x80 && widthAt(bytes, offset) == 1;
    }

    static int codePointAt(ByteWindow bytes, int offset) {
        int width = widthAt(bytes, offset);
        return bytes.decode(offset, width, width > 1 ? UTF_8 : Charset.forName("windows-1252"))
                .codePointAt(0);
    }

    static String decode(ByteWindow bytes, int offset, int length) {
        String text = bytes.decode(offset, length, UTF_8);
        if (text.indexOf(Characters.REPLACEMENT) < 0) {
            return text;
        }
        StringBuilder mended = new StringBuilder();
        for (int at = offset; at < offset + length; at += widthAt(bytes, at)) {
            mended.appendCodePoint(codePointAt(bytes, at));
        }
        return mended.toString();
    }

    /** A class of its own, so that UTF-8 never loads the library. */
    private static final class Transcoder {
        static ByteWindow toUtf8(ByteWindow stored, Charset charset) {
            InputStreamReader text = new InputStreamReader(new WindowStream(stored), charset);
            return new ByteWindow(ReaderInputStream.builder()
                    .setReader(text)
                    .setCharset(UTF_8)
                    .getUnchecked());
        }
    }
}
