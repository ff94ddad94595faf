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
        List<String> own = filledFields();
        List<String> others = other.filledFields();
        if (own.size() == 1 && others.size() == 1) {
            return lengthOf(own.get(0)) == lengthOf(others.get(0));
        }
        boolean asMany = fields().size() == other.fields().size() || own.size() == others.size();
        return separator == other.separator && asMany && fields().size() > 1;
    }

    /** Whether the line could be a row of this many cells, in some dialect. */
    boolean couldHold(long cells) {
        List<String> filled = filledFields();
        if (filled.size() > 1 && separator != Fields.SPACES) {
            return filled.size() == cells || fields().size() == cells;
        }
        String row = separator == Fields.SPACES || filled.isEmpty() ? text : filled.get(0);
        List<String> runs = Fields.split(row, Fields.SPACES);
        boolean labelled =
                runs.size() == 2 && runs.get(1).length() > 1 && runs.get(0).matches("\\d+:?");
        boolean spacedOut = row.contains(" ") && row.length() == 2 * cells - 1;
        return lengthOf(labelled || runs.size() == 1 ? runs.get(runs.size() - 1) : row.strip()) == cells
                || (runs.size() != 1 && (runs.size() == cells || row.length() == cells))
                || (separator != Fields.SPACES && fields().size() == cells && lengthOf(row) == 1)
                || spacedOut;
    }

    boolean hasDigit() {
        return text.chars().anyMatch(Character::isDigit);
    }

    int width() {
        return lengthOf(body());
    }

    private static int lengthOf(String symbols) {
        return symbols.codePointCount(0, symbols.length());
    }
}
