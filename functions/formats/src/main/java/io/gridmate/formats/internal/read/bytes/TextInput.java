package io.gridmate.formats.internal.read.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.ErrorCode;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** A text as numbered lines of UTF-8. */
public final class TextInput {
    /** What is left of a line that is too long to hold. It is enough for a name. */
    private static final int KEPT_BYTES = 16 << 10;

    private static final int MOST_RETURNS = 4;

    private final ByteWindow bytes;
    private final int depth;
    private long line = 1;
    private long lineStart;

    /** The depth is as for {@link BadContent}. */
    public TextInput(ByteWindow bytes, int depth) {
        this.bytes = bytes;
        this.depth = depth;
    }

    /** The stream without a byte-order mark, and as UTF-8 if the mark names another encoding. */
    public static InputStream asUtf8(InputStream stored) {
        try {
            BOMInputStream marked = BOMInputStream.builder()
                    .setInputStream(stored)
                    .setByteOrderMarks(
                            ByteOrderMark.UTF_8,
                            ByteOrderMark.UTF_16LE,
                            ByteOrderMark.UTF_16BE,
                            ByteOrderMark.UTF_32LE,
                            ByteOrderMark.UTF_32BE)
                    .get();
            if (!marked.hasBOM() || marked.hasBOM(ByteOrderMark.UTF_8)) {
                return marked;
            }
            Reader text = new InputStreamReader(marked, marked.getBOMCharsetName());
            return ReaderInputStream.builder().setReader(text).setCharset(UTF_8).get();
        } catch (IOException fault) {
            throw new CallerFault(fault);
        }
    }

    public ByteWindow bytes() {
        return bytes;
    }

    /** The number of the line that the next byte is in. */
    public long line() {
        return line;
    }

    public boolean atEnd() {
        return bytes.peek(0) == ByteWindow.END;
    }

    /** The length of the line end at an offset, or 0 if there is none. */
    public int lineEndAt(int offset) {
        return switch (bytes.peek(offset)) {
            case '\n' -> bytes.peek(offset + 1) == '\r' && returnsAt(offset + 1) == 1 ? 2 : 1;
            case '\r' -> returnsAt(offset);
            case 0xC2 -> bytes.has(offset, "\302\205") ? 2 : 0;
            case 0xE2 -> bytes.has(offset, "\342\200\250") || bytes.has(offset, "\342\200\251") ? 3 : 0;
            default -> 0;
        };
    }

    /** Each careless conversion to Windows line ends adds a CR before the LF, and they are all one line end. */
    private int returnsAt(int offset) {
        int returns = 1;
        while (returns < MOST_RETURNS && bytes.peek(offset + returns) == '\r') {
            returns++;
        }
        return bytes.peek(offset + returns) == '\n' ? returns + 1 : 1;
    }

    /** How many bytes are left in the line, or {@code most} if there are at least so many. */
    public int lineLength(int most) {
        int at = 0;
        while (at < most && bytes.peek(at) != ByteWindow.END && lineEndAt(at) == 0) {
            do {
                at++;
            } while (bytes.at(at) > '\r' && bytes.at(at) < 0xC2);
        }
        return Math.min(at, most);
    }

    /** Passes a line whose length is known, and gives it. */
    public String takeLine(int length) {
        String text = bytes.decode(0, length);
        passLines(length + lineEndAt(length), 1);
        return text;
    }

    /** Passes a line that is too long to hold, and gives its start. */
    public String takeStartOfLine() {
        String start = bytes.decode(0, lineLength(KEPT_BYTES));
        skipLine();
        return start;
    }

    /** Passes the rest of the line, and its end. */
    public void skipLine() {
        int length = lineLength(KEPT_BYTES);
        for (; length == KEPT_BYTES; length = lineLength(KEPT_BYTES)) {
            pass(length);
        }
        passLines(length + lineEndAt(length), 1);
    }

    public boolean takeLineEnd() {
        int length = lineEndAt(0);
        if (length > 0) {
            passLines(length, 1);
        }
        return length > 0;
    }

    /** Passes bytes of the window that hold this many line ends, and counts the line's length anew from there. */
    public void passLines(int length, int lineEnds) {
        bytes.skip(length);
        line += lineEnds;
        lineStart = bytes.offset();
    }

    /** Passes bytes within a line, and gives up on a line that may never end. */
    public void pass(int length) {
        bytes.skip(length);
        if (bytes.offset() - lineStart > SizeLimits.LINE_BYTES) {
            String limit = SizeLimits.inUnits(SizeLimits.LINE_BYTES);
            String cause = "the line is past the limit of " + limit + ", so reading stops";
            throw new BadContent(depth, ErrorCode.LINE_LIMIT.at(line, cause));
        }
    }
}
