package io.gridmate.formats.internal.read.bytes;

import io.gridmate.formats.ErrorCode;

/** A text as numbered lines of symbols. */
public final class TextInput {

    private static final int MOST_RETURNS = 4;

    private final ByteWindow bytes;
    private final int depth;
    private long line = 1;
    private long lineStart;

    /** The depth is as for {@link BadContent}. */
    public TextInput(ByteWindow bytes, int depth) {
        this.bytes = bytes;
        this.depth = depth;
        this.lineStart = bytes.offset();
    }

    public ByteWindow bytes() {
        return bytes;
    }

    /** The number of the line that the next byte is in. */
    public long line() {
        return line;
    }

    public boolean atLineStart() {
        return bytes.offset() == lineStart;
    }

    public boolean atEnd() {
        return bytes.peek(0) == ByteWindow.END;
    }

    /** The length of the line end at an offset, or 0 if there is none. */
    public int lineEndAt(int offset) {
        return switch (bytes.peek(offset)) {
            case '\n' -> isLoneReturn(offset + 1) ? 2 : 1;
            case '\r' -> returnsAt(offset);
            case 0xC2 -> symbolAt(offset) == 0x85 ? 2 : 0;
            case 0xE2 -> symbolAt(offset) == 0x2028 || symbolAt(offset) == 0x2029 ? 3 : 0;
            default -> 0;
        };
    }

    /** The offset at which the line that holds an offset ends, or the first symbol's at or past {@code most}. */
    public int endOfLine(int from, int most) {
        int at = from;
        while (at < most && bytes.peek(at) != ByteWindow.END && lineEndAt(at) == 0) {
            at += widthAt(at);
        }
        return at;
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
    public void passLine(int length) {
        passLines(length, 1);
    }

    /** Passes bytes of the window that hold this many line ends. */
    public void passLines(int length, int lineEnds) {
        bytes.skip(length);
        line += lineEnds;
        lineStart = lineEnds > 0 ? bytes.offset() : lineStart;
    }

    public boolean takeLineEnd() {
        int length = lineEndAt(0);
        if (length > 0) {
            passLine(length);
        }
        return length > 0;
    }

    /** Passes the rest of the line, and its end. */
    public void skipLine() {
        while (!atEnd() && !takeLineEnd()) {
            int length = 1;
            while (bytes.at(length) > '\r' && bytes.at(length) < 0xC2) {
                length++;
            }
            bytes.skip(length);
            checkLength();
        }
    }

    /** Passes the rest of the line and its end, and gives it. */
    public String takeWholeLine(int mostBytes) {
        int length = endOfLine(0, mostBytes);
        if (length >= mostBytes) {
            throw tooLong(mostBytes);
        }
        String whole = decode(0, length);
        passLine(length + lineEndAt(length));
        return whole;
    }

    /** Gives up on a line that may never end. */
    public void checkLength() {
        if (bytes.offset() - lineStart > SizeLimits.LINE_BYTES) {
            throw tooLong(SizeLimits.LINE_BYTES);
        }
    }

    private BadContent tooLong(long limit) {
        String cause = "the line is past the limit of " + SizeLimits.inUnits(limit) + ", so reading stops";
        return new BadContent(depth, ErrorCode.LINE_LIMIT.at(line, cause));
    }

    /** Counts the line's length from here, for a line that holds many boards. */
    public void restartLength() {
        lineStart = bytes.offset();
    }

    /** The code point at an offset, or {@link ByteWindow#END}. */
    public int symbolAt(int offset) {
        int lead = bytes.peek(offset);
        return lead < 0x80 ? lead : TextDecoder.codePointAt(bytes, offset);
    }

    /** How many bytes the symbol at an offset takes. */
    public int widthAt(int offset) {
        return TextDecoder.widthAt(bytes, offset);
    }

    /** Whether the next symbol is in an unknown encoding, and so only a guess. */
    public boolean atGuess() {
        return TextDecoder.isGuessAt(bytes, 0);
    }

    public int takeSymbol() {
        int symbol = symbolAt(0);
        bytes.skip(widthAt(0));
        return symbol;
    }

    /** Passes as many symbols as this text has. */
    public void skipSymbols(String seen) {
        seen.codePoints().forEach(symbol -> takeSymbol());
    }

    /** Bytes of the window as a string. */
    public String decode(int offset, int length) {
        return TextDecoder.decode(bytes, offset, length);
    }
}
