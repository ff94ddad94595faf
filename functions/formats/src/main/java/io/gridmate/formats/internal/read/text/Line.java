package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.layout.Fields;
import java.util.List;

/**
 * A line of a text, classified once.
 *
 * @param text the line without the control characters at its ends
 * @param separator what would part its fields
 * @param isCut whether the line was too long to hold, so that the text is only its start
 */
record Line(long number, String text, Kind kind, char separator, boolean isCut) {
    enum Kind {
        /** Nothing, or only spaces and separators. */
        BLANK,
        /** A fence, a legend or a format's keyword, which is neither a row nor a name. */
        ASIDE,
        COMMENT,
        /** One sign repeated, as in {@code -----}. */
        RULE,
        TITLE,
        /** A count or a size, unless the rows round it are numbers too. */
        NUMBERS,
        /** The start of lists in a list. */
        LISTS,
        ROW,
        END
    }

    Line as(Kind other) {
        return new Line(number, text, other, separator, isCut);
    }

    boolean is(Kind other) {
        return kind == other;
    }

    boolean mayBeRow() {
        return kind == Kind.ROW || kind == Kind.NUMBERS;
    }

    boolean isNote() {
        return !mayBeRow() && kind != Kind.LISTS && kind != Kind.END;
    }

    String body() {
        return text.strip();
    }

    boolean hasDigit() {
        return text.chars().anyMatch(Character::isDigit);
    }

    List<String> fields() {
        return Fields.split(text, separator);
    }

    List<String> filledFields() {
        return fields().stream().filter(field -> !field.isEmpty()).toList();
    }

    /** The cells that the line would have as a row: its fields, or the symbols of its only field. */
    int width() {
        List<String> filled = filledFields();
        return filled.size() == 1
                ? filled.get(0).codePointCount(0, filled.get(0).length())
                : filled.size();
    }

    /** Whether the two could be rows of one board. A table's empty fields count, but those after a whole row do not. */
    boolean isShapedLike(Line other) {
        boolean areRuns = filledFields().size() == 1 && other.filledFields().size() == 1;
        boolean asManyFields =
                separator != Fields.SPACES && fields().size() == other.fields().size();
        if (areRuns) {
            return width() == other.width() || (asManyFields && fields().size() > 2 && width() <= 2);
        }
        boolean asWide = filledFields().size() == other.filledFields().size();
        return separator == other.separator && (asWide || asManyFields);
    }
}
