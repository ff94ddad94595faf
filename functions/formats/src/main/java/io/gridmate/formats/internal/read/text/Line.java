package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.cells.Alphabet;
import io.gridmate.formats.internal.read.layout.Fields;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A line of a text, classified once. */
final class Line {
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

    private final long number;
    private final String text;
    private final char separator;
    private final boolean isCut;
    private final boolean hasDigit;
    private final Optional<Numbers> numbers;
    private final Kind kind;
    private @Nullable List<String> fields;
    private @Nullable List<String> filledFields;

    Line(long number, String text, boolean isCut, Alphabet alphabet, Function<Line, Kind> kinds) {
        this.number = number;
        this.text = text;
        this.isCut = isCut;
        int plain = 0;
        while (plain < text.length() && (text.charAt(plain) == '.' || text.charAt(plain) == '#')) {
            plain++;
        }
        // Most lines are dots and hashes, which need no closer look.
        boolean isPlain = plain > 0 && plain == text.length();
        this.hasDigit = !isPlain && holdsDigit(text);
        this.separator = isPlain ? Fields.SPACES : Fields.separatorOf(text, alphabet);
        this.numbers = Numbers.of(this);
        this.kind = isPlain ? Kind.ROW : kinds.apply(this);
    }

    private static boolean holdsDigit(String text) {
        int at = 0;
        while (at < text.length() && (text.charAt(at) < '0' || text.charAt(at) > '9')) {
            at++;
        }
        return at < text.length();
    }

    long number() {
        return number;
    }

    String text() {
        return text;
    }

    /** What would part the line's fields. */
    char separator() {
        return separator;
    }

    /** Whether the line was too long to hold, so that the text is only its start. */
    boolean isCut() {
        return isCut;
    }

    Optional<Numbers> numbers() {
        return numbers;
    }

    Kind kind() {
        return kind;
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
        return hasDigit;
    }

    List<String> fields() {
        fields = fields == null ? Fields.split(text, separator) : fields;
        return fields;
    }

    List<String> filledFields() {
        if (filledFields == null) {
            filledFields = fields().contains("")
                    ? fields().stream().filter(field -> !field.isEmpty()).toList()
                    : fields();
        }
        return filledFields;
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
