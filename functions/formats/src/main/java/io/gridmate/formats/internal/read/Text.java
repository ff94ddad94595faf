package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.ErrorCode;
import java.nio.charset.Charset;

/** Bytes seen as lines of symbols. They are UTF-8, and a byte that cannot be is read as Windows-1252. */
final class Text {
    /** Marks a code point that was not UTF-8, and so is only a guess. */
    static final int LEGACY = 1 << 24;

    private static final int MOST_RETURNS = 4;

    private final Bytes bytes;
    private final int depth;
    private long line = 1;
    private long lineStart;

    /** The depth is as for {@link BadContent}. */
    Text(Bytes bytes, int depth) {
        this.bytes = bytes;
        this.depth = depth;
        this.lineStart = bytes.offset();
    }

    Bytes bytes() {
        return bytes;
    }

    /** The number of the line that the next byte is in. */
    long line() {
        return line;
    }

    boolean atLineStart() {
        return bytes.offset() == lineStart;
    }

    boolean atEnd() {
        return bytes.peek(0) == Bytes.END;
    }

    /** The length of the line end at an offset, or 0 if there is none. */
    int lineEndAt(int offset) {
        return switch (bytes.peek(offset)) {
            case '\n' -> isLoneReturn(offset + 1) ? 2 : 1;
            case '\r' -> returnsAt(offset);
            case 0xC2 -> symbolAt(offset) == 0x85 ? 2 : 0;
            case 0xE2 -> symbolAt(offset) == 0x2028 || symbolAt(offset) == 0x2029 ? 3 : 0;
            default -> 0;
        };
    }

    private boolean isLoneReturn(int offset) {
        return bytes.peek(offset) == '\r' && returnsAt(offset) == 1;
    }

    /** Each careless conversion to Windows line ends adds a CR before the LF, and they are all one line end. */
    private int returnsAt(int offset) {
        int returns = 1;
        while (returns < MOST_RETURNS && bytes.peek(offset + returns) == '\r') {
            returns++;
        }
        return bytes.peek(offset + returns) == '\n' ? returns + 1 : 1;
    }

    /** Passes bytes of the window that end with a line end. */
    void passLine(int length) {
        bytes.skip(length);
        line++;
        restartLength();
    }

    boolean takeLineEnd() {
        int length = lineEndAt(0);
        if (length > 0) {
            passLine(length);
        }
        return length > 0;
    }

    /** Passes the rest of the line, and its end. */
    void skipLine() {
        while (!atEnd() && !takeLineEnd()) {
            int length = 1;
            while (bytes.at(length) > '\r' && bytes.at(length) < 0xC2) {
                length++;
            }
            bytes.skip(length);
            checkLength();
        }
    }

    /** Gives up on a line that may never end. */
    void checkLength() {
        if (bytes.offset() - lineStart > SizeLimits.LINE_BYTES) {
            String cause =
                    "the line is past the limit of " + SizeLimits.inUnits(SizeLimits.LINE_BYTES) + ", so reading stops";
            throw new BadContent(depth, ErrorCode.LINE_LIMIT.at(line, cause));
        }
    }

    /** Counts the line's length from here, for a line that holds many boards. */
    void restartLength() {
        lineStart = bytes.offset();
    }

    /** The code point at an offset, perhaps marked {@link #LEGACY}, or {@link Bytes#END}. */
    int symbolAt(int offset) {
        int lead = bytes.peek(offset);
        if (lead < 0x80) {
            return lead;
        }
        int length = Integer.numberOfLeadingZeros(~lead << 24);
        int symbol = lead & (0x7F >> length);
        boolean valid = length >= 2 && length <= 4;
        for (int i = 1; valid && i < length; i++) {
            int next = bytes.peek(offset + i);
            valid = (next & 0xC0) == 0x80;
            symbol = symbol << 6 | (next & 0x3F);
        }
        if (valid
                && widthOf(symbol) == length
                && Character.isValidCodePoint(symbol)
                && Character.getType(symbol) != Character.SURROGATE) {
            return symbol;
        }
        return LEGACY
                | (lead >= 0xA0
                        ? lead
                        : bytes.decode(offset, 1, Charset.forName("windows-1252"))
                                .charAt(0));
    }

    int takeSymbol() {
        int symbol = symbolAt(0);
        bytes.skip(widthOf(symbol));
        return symbol;
    }

    /** How many bytes a result of {@link #symbolAt} took. */
    static int widthOf(int symbol) {
        if (symbol < 0x80 || symbol >= LEGACY) {
            return 1;
        }
        return symbol < 0x800 ? 2 : symbol < 0x10000 ? 3 : 4;
    }

    /** Bytes of the window as a string. */
    String decode(int offset, int length) {
        String text = bytes.decode(offset, length, UTF_8);
        if (text.indexOf(Characters.REPLACEMENT) < 0) {
            return text;
        }
        StringBuilder mended = new StringBuilder();
        int at = offset;
        while (at < offset + length) {
            int symbol = symbolAt(at);
            mended.appendCodePoint(symbol & ~LEGACY);
            at += widthOf(symbol);
        }
        return mended.toString();
    }
}
