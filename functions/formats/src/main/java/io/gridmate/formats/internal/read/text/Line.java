package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.util.List;

/**
 * What one line looks like on its own, before its neighbours decide what it is.
 *
 * @param raw the line without its line end and its row label; of a long line, only the beginning
 * @param whole whether {@code raw} is all of it
 * @param text the line without the blanks, quotes and separators at its ends
 * @param separator the comma, semicolon or tab in it, or {@link #NO_SEPARATOR}
 * @param values the text cut at each separator in it, or else at blanks
 * @param longValues whether it is a row of a table with values such as {@code 1.0} or {@code TRUE}
 * @param width how many such values it has, or else how many symbols that are not punctuation
 * @param familiar how many of those are stated or usual as cells
 */
record Line(
        Kind kind,
        String raw,
        boolean whole,
        String text,
        int separator,
        List<String> values,
        boolean longValues,
        int width,
        int familiar,
        SizeLine numbers) {
    static final int NO_SEPARATOR = -1;
    static final Line END = undivided(Kind.END, "", true);

    /** A line too far ahead to look at. */
    static final Line UNSEEN = undivided(Kind.ROW, "", false);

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
    static Line undivided(Kind kind, String raw, boolean whole) {
        return new Line(
                kind, raw, whole, raw, NO_SEPARATOR, List.of(raw), false, raw.length(), raw.length(), SizeLine.NONE);
    }

    static Line of(String raw, boolean whole, Symbols symbols) {
        int width = 0;
        int familiar = 0;
        for (int at = 0; at < raw.length(); at += Character.charCount(raw.codePointAt(at))) {
            int symbol = raw.codePointAt(at);
            if (!Fields.isPadding(symbol, symbols) && !Characters.isSelector(symbol)) {
                width++;
                familiar += symbols.isFamiliar(symbol) ? 1 : 0;
            }
        }
        String text = Fields.trim(raw, symbols);
        int separator = Fields.separatorOf(raw, symbols);
        List<String> values = Fields.split(text, separator, whole, symbols);
        SizeLine numbers = whole ? SizeLine.parse(text) : SizeLine.NONE;
        LineClassifier classifier = new LineClassifier(raw, text, symbols);
        if ((width > values.size() || (width > 0 && symbols.namesValues()))
                && classifier.hasLongValues(values, numbers)) {
            familiar = (int) values.stream().filter(symbols::isFamiliar).count();
            Kind kind = familiar == values.size() || (!numbers.isPresent() && !text.matches("[\\d\\s-]+"))
                    ? Kind.ROW
                    : Kind.UNCLEAR;
            return new Line(kind, raw, whole, text, separator, values, true, values.size(), familiar, numbers);
        }
        Kind kind = width == 0 ? Kind.BLANK : familiar == width ? Kind.ROW : Kind.UNCLEAR;
        kind = kind == Kind.UNCLEAR && !numbers.isPresent() ? classifier.kind(width, familiar) : kind;
        return new Line(kind, raw, whole, text, separator, values, false, width, familiar, numbers);
    }

    boolean is(Kind other) {
        return kind == other;
    }

    /** Whether it is nothing but stated or usual symbols, with nothing between them. */
    boolean isPlain() {
        return width > 0 && familiar == raw.length();
    }

    int indent() {
        return raw.indexOf(text);
    }

    boolean isContent() {
        return kind != Kind.BLANK && kind != Kind.END;
    }

    boolean isWriting() {
        return kind == Kind.COMMENT || kind == Kind.PROSE;
    }

    /** Whether it is a row of a table, as opposed to a row of characters. */
    boolean isDivided() {
        return values.size() > 1 || longValues;
    }

    /** Whether, read as a row in some way, it might have this many cells. */
    boolean mayHaveCells(long cells) {
        return whole
                ? cells == width || cells == fields() || (separator == NO_SEPARATOR && cells == text.length())
                : cells >= width;
    }

    /** Its cells if every blank or empty field is one. */
    int fields() {
        return separator == NO_SEPARATOR
                ? raw.codePointCount(0, raw.length())
                : 1 + (int) raw.chars().filter(symbol -> symbol == separator).count();
    }

    /** Whether the two might be rows of one board. */
    boolean isAsWideAs(Line other) {
        boolean alike = !whole || width == other.width || text.length() == other.text.length();
        return other.isContent() && whole == other.whole && alike;
    }
}
