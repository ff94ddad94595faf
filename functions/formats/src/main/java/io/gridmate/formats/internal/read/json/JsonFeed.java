package io.gridmate.formats.internal.read.json;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.record.TagsJson;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;

/**
 * Feeds one JSON value to a parser, at most a line at a time. So the text always knows the parser's line, and a
 * value that was cut short ends where the next one starts instead of swallowing it.
 */
final class JsonFeed extends Reader {

    private static final int MOST_INDENT = 64;
    private static final int LONGEST_ESCAPE = 6;
    private static final int LONGEST_TAGS = 1 << 16;

    private final TextInput text;
    private final ByteWindow bytes;
    /** Whether the value before this one had a line to itself, as in JSON Lines. */
    private final boolean inJsonLines;

    private final int opener;
    private final long firstLine;
    private long line;
    private boolean firstLineHasString;
    private int lastVisible;
    private boolean ended;
    private long fedChars;

    /** How many characters of an escape such as {@code \n} are still to come. */
    private int escapeLeft;

    /** Once this many characters are fed, the string being read is cut, or the value refused. */
    private long cutAt = Long.MAX_VALUE;

    private long refuseAt = Long.MAX_VALUE;

    /** The piece last fed, which the text has not yet passed. */
    private int pieceBytes;

    private int pieceChars;
    private boolean pieceEndsLine;

    JsonFeed(TextInput text, boolean inJsonLines) {
        this.text = text;
        this.bytes = text.bytes();
        this.inJsonLines = inJsonLines;
        this.opener = bytes.peek(0);
        this.firstLine = text.line();
        this.line = firstLine;
    }

    /** The line last fed. */
    long line() {
        return line;
    }

    boolean hasEnded() {
        return ended;
    }

    /** Gives the string that the parser stands on, or at least this many characters of it, and passes the rest. */
    String startOfString(JsonParser parser, int length) throws IOException {
        cutAt = fedChars + (long) length * LONGEST_ESCAPE;
        String start = parser.getText();
        cutAt = Long.MAX_VALUE;
        return start;
    }

    /** Copies the tags that the parser stands on, as {@link TagsJson#copy} does, unless they are far too long. */
    Optional<String> copyTags(JsonParser parser) throws IOException {
        refuseAt = parser.isExpectedStartObjectToken() ? fedChars + LONGEST_TAGS : Long.MAX_VALUE;
        Optional<String> tags = TagsJson.copy(parser);
        refuseAt = Long.MAX_VALUE;
        return tags;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (fedChars > refuseAt) {
            throw new JsonParseException("the tags are past the limit of " + LONGEST_TAGS + " characters");
        }
        passPiece();
        if (fedChars > cutAt && escapeLeft == 0) {
            skipToQuote();
        }
        if (ended) {
            return -1;
        }
        line = text.line();
        boolean indenting = text.atLineStart();
        int most = fedChars > cutAt ? 1 : length - 1;
        while (pieceChars < most && !pieceEndsLine) {
            if (!indenting && escapeLeft == 0) {
                copyPlainRun(into, offset, most - 1);
            }
            int symbol = text.symbolAt(pieceBytes);
            if (symbol == ByteWindow.END) {
                break;
            } else if (symbol == '\n' || symbol == '\r') {
                pieceEndsLine = true;
                into[offset + pieceChars++] = '\n';
            } else {
                indenting = indenting && Characters.isBlank(symbol);
                pieceChars += Character.toChars(indenting ? ' ' : symbol, into, offset + pieceChars);
                pieceBytes += text.widthAt(pieceBytes);
                escapeLeft = escapeLeft == 1 && lastVisible == '\\' && symbol == 'u'
                        ? 4
                        : escapeLeft > 0 ? escapeLeft - 1 : symbol == '\\' ? 1 : 0;
                lastVisible = symbol > ' ' ? symbol : lastVisible;
                firstLineHasString |= symbol == '"' && line == firstLine;
            }
        }
        fedChars += pieceChars;
        return pieceChars;
    }

    /** Copies the visible ASCII that needs no closer look, which is nearly all of a board. */
    private void copyPlainRun(char[] into, int offset, int most) {
        int count = 0;
        for (int next = bytes.at(pieceBytes);
                next > '"' && next < 0x7F && next != '\\' && pieceChars + count < most;
                next = bytes.at(pieceBytes + count)) {
            into[offset + pieceChars + count++] = (char) next;
        }
        pieceChars += count;
        pieceBytes += count;
        lastVisible = count > 0 ? into[offset + pieceChars - 1] : lastVisible;
    }

    /** Passes the middle of a string, up to what may end it. */
    private void skipToQuote() {
        for (int next = bytes.peek(0); next >= ' ' && next != '"' && next != '\''; next = bytes.peek(0)) {
            bytes.skip(next == '\\' && bytes.peek(1) >= ' ' ? 2 : 1);
            text.checkLength();
        }
    }

    private void passPiece() {
        bytes.skip(pieceBytes);
        text.checkLength();
        ended = ended || (pieceEndsLine && text.takeLineEnd() && startsNextValue()) || text.atEnd();
        pieceBytes = 0;
        pieceChars = 0;
        pieceEndsLine = false;
    }

    /** An object that opens a line is the next value, unless it fits into one that is spread over lines. */
    private boolean startsNextValue() {
        if (inJsonLines && firstLineHasString) {
            int first = firstVisible();
            return first == '{' || (first == '[' && opener == '[');
        }
        boolean valueDue = lastVisible == '[' || lastVisible == ',' || lastVisible == ':';
        return opener == '{' && bytes.peek(0) == '{' && (firstLineHasString || !valueDue);
    }

    private int firstVisible() {
        int at = 0;
        while (at < MOST_INDENT && (bytes.peek(at) == ' ' || bytes.peek(at) == '\t')) {
            at++;
        }
        return bytes.peek(at);
    }

    /** Leaves the text just after a whole value, given how many characters the parser was fed beyond it. */
    void finish(int unusedChars) {
        int used = Math.min(pieceChars - unusedChars, pieceChars - (pieceEndsLine ? 1 : 0));
        while (used > 0) {
            used -= Character.charCount(text.takeSymbol());
        }
    }

    /** Leaves the text at the next line that can start a value, after a broken one. */
    void abandon() {
        if (ended) {
            return;
        }
        text.skipLine();
        if (inJsonLines && line == firstLine) {
            return;
        }
        boolean looksLikeLines = opener == '{' && firstLineHasString && line == firstLine;
        while (!text.atEnd() && (looksLikeLines ? firstVisible() : bytes.peek(0)) != '{') {
            text.skipLine();
        }
    }

    @Override
    public void close() {}
}
