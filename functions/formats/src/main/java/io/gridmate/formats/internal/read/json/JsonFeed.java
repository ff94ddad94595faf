package io.gridmate.formats.internal.read.json;

import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.bytes.TextInput;
import java.io.Reader;

/**
 * Feeds one JSON value to a parser, at most a line at a time. So the text always knows the parser's line, and a
 * value that was cut short ends where the next one starts instead of swallowing it.
 */
final class JsonFeed extends Reader {

    private static final int MOST_INDENT = 64;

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

    @Override
    public int read(char[] into, int offset, int length) {
        passPiece();
        if (ended) {
            return -1;
        }
        line = text.line();
        boolean indenting = text.atLineStart();
        while (pieceChars < length - 1 && !pieceEndsLine) {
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
                lastVisible = symbol > ' ' ? symbol : lastVisible;
                firstLineHasString |= symbol == '"' && line == firstLine;
            }
        }
        return pieceChars;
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
