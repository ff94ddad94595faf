package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.bytes.Characters;
import java.util.List;

/**
 * What one line looks like on its own, before its neighbours decide what it is.
 *
 * @param margin what the {@link TableFrame} puts before it
 * @param raw the rest, without the line end; of a long line, only the beginning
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
        String margin,
        String raw,
        boolean whole,
        String text,
        int separator,
        List<String> values,
        boolean longValues,
        int width,
        int familiar,
        Sizes sizes) {
    static final int NO_SEPARATOR = -1;
    static final Line END = undivided(Kind.END, "", true);

    /** A line too far ahead to look at. */
    static final Line UNSEEN = undivided(Kind.ROW, "", false);

    enum Kind {
        END,
        /** Nothing but blanks, or a spreadsheet's empty row. */
        BLANK,
        /** A line across a table in pipes. */
        BORDER,
        /** Mostly cell symbols. */
        ROW,
        /** Mostly A and B. */
        COINS,
        COMMENT,
        /** Several words. */
        PROSE,
        /** One word, which could be a row of unknown symbols. */
        WORD,
        /** One symbol repeated to draw a line, as in {@code -----}. */
        RULE,
        UNCLEAR
    }

    static Line undivided(Kind kind, String raw, boolean whole) {
        return new Line(
                kind, "", raw, whole, raw, NO_SEPARATOR, List.of(raw), false, raw.length(), raw.length(), Sizes.NONE);
    }

    boolean is(Kind other) {
        return kind == other;
    }

    /** Whether it is nothing but stated or usual symbols, with nothing between them. */
    boolean isPlain() {
        return width > 0 && familiar == raw.length();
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

    /** Whether it is one or two sizes. */
    boolean hasSizes() {
        return sizes.span() > 0 && !sizes.is(Sizes.Form.LONG);
    }

    boolean isDigits() {
        return longValues
                || (width > 0 && text.chars().allMatch(c -> Characters.isDigit(c) || Characters.isPunctuation(c)));
    }

    int indent() {
        return raw.indexOf(text);
    }

    /** What parts its values: the separator, or a space for any blanks. */
    int delimiter() {
        return text.indexOf(separator) >= 0 ? separator : ' ';
    }

    /** Its cells if every blank or empty field is one. */
    int fields() {
        return separator == NO_SEPARATOR
                ? raw.codePointCount(0, raw.length())
                : 1
                        + raw.length()
                        - raw.replace(Character.toString(separator), "").length();
    }

    /** Whether, read as a row in some way, it might have this many cells. */
    boolean mayHaveCells(long cells) {
        return whole
                ? cells == width || cells == fields() || (separator == NO_SEPARATOR && cells == text.length())
                : cells >= width;
    }

    /** Whether the two might be rows of one board. */
    boolean isAsWideAs(Line other) {
        return other.isContent()
                && whole == other.whole
                && (!whole || width == other.width || text.length() == other.text.length());
    }
}
