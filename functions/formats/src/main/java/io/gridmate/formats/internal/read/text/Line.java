package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.cells.Symbols;

/**
 * What one line looks like on its own, before its neighbours decide what it is.
 *
 * @param raw the line without its line end; of a long line, only the beginning
 * @param whole whether {@code raw} is all of it
 * @param text the line without the blanks, quotes and separators at its ends
 * @param width how many of its symbols are not punctuation
 * @param familiar how many of those are stated or usual cell symbols
 * @param separator what would divide it into fields, or {@link #NO_SEPARATOR}
 */
record Line(
        Kind kind, String raw, boolean whole, String text, int width, int familiar, int separator, SizeLine numbers) {

    static final int NO_SEPARATOR = -1;
    static final Line END = new Line(Kind.END, "", true, "", 0, 0, NO_SEPARATOR, SizeLine.NONE);

    /** A line too far ahead to look at. */
    static final Line UNSEEN = new Line(Kind.ROW, "", false, "", 0, 0, NO_SEPARATOR, SizeLine.NONE);

    enum Kind {
        END,
        /** Nothing but blanks, or a spreadsheet's empty row. */
        BLANK,
        /** Mostly cell symbols. */
        ROW,
        /** Mostly A and B. */
        COINS,
        /** Marked as a comment. */
        COMMENT,
        /** Several words. */
        PROSE,
        /** One word, which could be a row of unknown symbols. */
        WORD,
        /** One symbol repeated to draw a line, as in {@code -----}. */
        RULE,
        UNCLEAR
    }

    /** A line of nothing but one-byte cells. */
    static Line plain(String raw) {
        return new Line(Kind.ROW, raw, true, raw, raw.length(), raw.length(), NO_SEPARATOR, SizeLine.NONE);
    }

    static Line of(String raw, boolean whole, Symbols symbols) {
        int width = 0;
        int familiar = 0;
        int separator = NO_SEPARATOR;
        int from = 0;
        int to = 0;
        for (int at = 0; at < raw.length(); at += Character.charCount(raw.codePointAt(at))) {
            int symbol = raw.codePointAt(at);
            if (symbols.isPunctuation(symbol)) {
                boolean outranks = separator == NO_SEPARATOR || separator == '\t';
                separator = outranks && (symbol == ',' || symbol == ';' || symbol == '\t') ? symbol : separator;
            } else if (symbol != ' ' && !Characters.isSelector(symbol)) {
                from = width++ == 0 ? at : from;
                to = at + Character.charCount(symbol);
                familiar += symbols.isFamiliar(symbol) ? 1 : 0;
            }
        }
        String text = raw.substring(from, to);
        SizeLine numbers = whole ? SizeLine.parse(text) : SizeLine.NONE;
        Kind kind = width == 0 ? Kind.BLANK : familiar == width ? Kind.ROW : Kind.UNCLEAR;
        if (kind == Kind.UNCLEAR && !numbers.isPresent()) {
            kind = new LineClassifier(raw, text, symbols).kind(width, familiar);
        }
        return new Line(kind, raw, whole, text, width, familiar, separator, numbers);
    }

    boolean is(Kind other) {
        return kind == other;
    }

    boolean isContent() {
        return kind != Kind.BLANK && kind != Kind.END;
    }

    boolean isWriting() {
        return kind == Kind.COMMENT || kind == Kind.PROSE;
    }

    /** Whether, read as a row in some way, it might have this many cells. */
    boolean mayHaveCells(long cells) {
        if (!whole) {
            return cells >= width;
        }
        return cells == width || cells == fields() || (separator == NO_SEPARATOR && cells == text.length());
    }

    /** Its cells if every blank or empty field is one. */
    int fields() {
        if (separator == NO_SEPARATOR) {
            return raw.codePointCount(0, raw.length());
        }
        return 1 + (int) raw.chars().filter(symbol -> symbol == separator).count();
    }

    /** Whether the two might be rows of one board. */
    boolean isAsWideAs(Line other) {
        boolean alike = !whole || width == other.width || text.length() == other.text.length();
        return other.isContent() && whole == other.whole && alike;
    }
}
