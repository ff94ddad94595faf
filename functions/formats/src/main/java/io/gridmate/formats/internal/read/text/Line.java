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
        /** A few numbers: a count or a size, unless the rows round it are numbers too. */
        NUMBERS,
        /** The start of lists in a list. */
        LISTS,
        ROW,
        END
    }

    static Line end(long number) {
        return new Line(number, "", Kind.END, Fields.SPACES, false);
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

    List<String> fields() {
        return Fields.split(text, separator);
    }

    List<String> filledFields() {
        return fields().stream().filter(field -> !field.isEmpty()).toList();
    }

    /** Whether the two could be rows of one board: they have as many fields, or else as many characters. */
    boolean isShapedLike(Line other) {
        int count = fields().size();
        return separator == other.separator && count == other.fields().size() && (count > 1 || width() == other.width());
    }

    /** Whether the line could be a row of this many cells, in some dialect. */
    boolean couldHold(long cells) {
        boolean spacedOut = text.contains(" ") && text.length() == 2 * cells - 1;
        if (width() == cells || text.length() == cells || spacedOut) {
            return true;
        }
        List<String> filled = filledFields();
        return fields().size() == cells || filled.size() == cells || (isOneRun(filled) && filled.get(filled.size() - 1).length() == cells);
    }

    /** Whether fields are a whole row, perhaps after its label. */
    private static boolean isOneRun(List<String> filled) {
        return filled.size() == 1 || filled.size() == 2;
    }

    boolean hasDigit() {
        return text.chars().anyMatch(Character::isDigit);
    }

    int width() {
        String body = body();
        return body.codePointCount(0, body.length());
    }
}
