package io.gridmate.formats.internal.read.json;

import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.TextInput;
import java.io.Reader;

/**
 * Feeds one JSON value to a parser, in pieces that end with a line or a closing bracket. So the parser never reads past
 * its value, and a value that was cut short ends where the next line starts another instead of swallowing it.
 */
final class JsonFeed extends Reader {
    private static final int LONGEST_SYMBOL = 4;

    private final TextInput text;
    private final ByteWindow bytes;
    private final int opener;
    private final long firstLine;
    private long line;
    private boolean inJsonLines;

    /** Whether the first line holds a string, which that of a value that is spread over lines does not. */
    private boolean hasString;

    private char quote;
    private boolean escaped;
    private boolean ended;
    private boolean pieceStartsLine;

    /** The bytes last fed. They are passed only when the parser asks for more, so a broken value can give them back. */
    private int piece;

    /** A value is taken for a line of JSON Lines if the last one was, or if it is an object that starts like one. */
    JsonFeed(TextInput text, boolean inJsonLines) {
        this.inJsonLines = inJsonLines;
        this.text = text;
        this.bytes = text.bytes();
        this.opener = bytes.peek(0);
        this.firstLine = text.line();
        this.line = firstLine;
        text.passLines(0, 0);
    }

    /** The line last fed. */
    long line() {
        return line;
    }

    boolean hasEnded() {
        return ended;
    }

    /** Counts the length of the line from here, since one line may hold any number of boards. */
    void startBoard() {
        text.passLines(0, 0);
    }

    @Override
    public int read(char[] into, int offset, int length) {
        finish();
        if (!ended && text.takeLineEnd()) {
            ended = inJsonLines && hasString && bytes.peek(0) == opener;
            into[offset] = '\n';
            quote = 0;
            return ended ? -1 : 1;
        }
        ended = ended || text.atEnd();
        if (ended) {
            return -1;
        }
        pieceStartsLine = line != text.line();
        line = text.line();
        piece = pieceLength(length - LONGEST_SYMBOL);
        String characters = bytes.decode(0, piece);
        for (int at = 0; at < characters.length(); at++) {
            into[offset + at] = follow(characters.charAt(at));
        }
        inJsonLines |= opener == '{' && hasString;
        return characters.length();
    }

    /** JSON that was copied from a web page is spaced with no-break spaces. Those in its strings are the user's own. */
    private char follow(char symbol) {
        if (quote != 0) {
            quote = symbol == quote && !escaped ? 0 : quote;
            escaped = symbol == '\\' && !escaped;
        } else if (symbol == '"' || symbol == '\'') {
            quote = symbol;
            hasString |= line == firstLine;
        }
        return quote == 0 && symbol == '\u00A0' ? ' ' : symbol;
    }

    private int pieceLength(int most) {
        int length = 1;
        while (!endsPiece(length) && (length < most || isInsideSymbol(bytes.peek(length), length - most))) {
            length++;
        }
        return length;
    }

    /** It looks no further than a closing bracket, since the next line may be long in coming. */
    private boolean endsPiece(int length) {
        if (bytes.at(length - 1) == ']' || bytes.at(length - 1) == '}') {
            return true;
        }
        int next = bytes.peek(length);
        return next == '\n' || next == '\r' || next == ByteWindow.END;
    }

    private static boolean isInsideSymbol(int next, int surplus) {
        return (next & 0xC0) == 0x80 && surplus < LONGEST_SYMBOL - 1;
    }

    /** Leaves the text just after what the parser has been fed. */
    void finish() {
        text.pass(piece);
        piece = 0;
    }

    /** Leaves the text at the next line that can start a value, after a broken one. */
    void abandon() {
        boolean listsMayFollow = hasString && (inJsonLines || line == firstLine);
        if (ended || (line > firstLine && pieceStartsLine && bytes.peek(0) == '{')) {
            return;
        }
        do {
            text.skipLine();
        } while (!text.atEnd() && bytes.peek(0) != '{' && !(listsMayFollow && bytes.has(0, "[\"")));
    }

    @Override
    public void close() {}
}
