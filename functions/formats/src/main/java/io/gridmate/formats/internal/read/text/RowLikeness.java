package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.cells.Alphabet;
import io.gridmate.formats.internal.read.layout.Fields;
import io.gridmate.formats.internal.read.layout.Labels;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Weighs a line that is no row by its own kind, but touches one. */
final class RowLikeness {
    private static final Pattern CAPITALISED = Pattern.compile("\\W*\\p{Lu}\\p{Ll}{2}.*");
    private static final Pattern NEVER_CELLS = Pattern.compile("(?://|;|\\d{4}-\\d\\d-).*");

    private RowLikeness() {}

    /** A rule is a row if it is as long as one. So is a blank line, where a sample of the rows leaves blanks to be cells. */
    static boolean isFillerRow(Line filler, Line row, List<Line> sample, Alphabet alphabet) {
        boolean asLong = filler.separator() == Fields.SPACES
                ? filler.text().length() == row.text().length()
                : filler.fields().size() == row.fields().size() && filler.separator() == row.separator();
        if (!asLong || filler.text().isEmpty() || filler.is(Line.Kind.RULE)) {
            return asLong && !filler.text().isEmpty();
        }
        Stream<String> symbols = sample.stream()
                .flatMap(line -> line.filledFields().stream())
                .flatMap(field -> Values.symbolsOf(field).stream());
        boolean showsNoFloor = symbols.allMatch(symbol -> alphabet.states(symbol) || symbol.matches("\\p{Lu}"));
        return alphabet.states(Alphabet.BLANK) || (alphabet.isOneSided() && showsNoFloor);
    }

    /** Whether a title has a field for each column of the table below it. R and data frames leave out the corner. */
    static boolean mayLabelColumns(Line note, Line row) {
        int missing = row.fields().size() - note.fields().size();
        if (!note.is(Line.Kind.TITLE) || note.separator() != row.separator() || missing < 0 || missing > 1) {
            return false;
        } else if (note.separator() != Fields.SPACES) {
            return note.filledFields().size() > 1 || note.fields().get(0).isEmpty();
        }
        return missing == 1
                && note.text().matches("[ \"].*")
                && Labels.count(row.fields().subList(0, 1));
    }

    /** Whether a title or a comment could be a row that is mistyped, or made of marks. This can only reject a board. */
    static boolean mayBeRow(Line note, Line row, Alphabet alphabet) {
        if (note.is(Line.Kind.ASIDE)) {
            return false;
        }
        List<String> fields = note.filledFields();
        boolean likeFields = note.separator() != Fields.SPACES
                || 2 * fields.stream().filter(alphabet::knows).count() > fields.size();
        return fillsRow(note, row)
                || (note.isShapedLike(row) && fields.size() > 1 && likeFields)
                || (alphabet.isOneSided() && isWalledIn(note, row, alphabet))
                || fields.stream().anyMatch(field -> isWholeRow(field, row, alphabet));
    }

    /** Whether a note is shaped like a row, and does not read as words. */
    static boolean fillsRow(Line note, Line row) {
        String text = note.body();
        boolean worded = LineKinds.hasWord(text)
                && (text.contains(" ") || CAPITALISED.matcher(text).matches());
        return note.isShapedLike(row) && !worded && !NEVER_CELLS.matcher(text).matches();
    }

    /** Whether a note has a wall at each end, or in a maze of spaces starts with one and has no word. */
    private static boolean isWalledIn(Line note, Line row, Alphabet alphabet) {
        List<String> symbols = Values.symbolsOf(note.body());
        boolean likeFloor = row.text().contains(" ") && !LineKinds.hasWord(note.text());
        return alphabet.states(symbols.get(0)) && (likeFloor || alphabet.states(symbols.get(symbols.size() - 1)));
    }

    /** A short number in a title, as in "Level 10", is not taken for a row of digits. */
    private static boolean isWholeRow(String field, Line row, Alphabet alphabet) {
        List<String> symbols = Values.symbolsOf(field);
        return symbols.size() == row.width()
                && symbols.size() >= (row.hasDigit() ? 4 : 2)
                && symbols.stream()
                        .allMatch(symbol -> alphabet.knows(symbol) || row.text().contains(symbol));
    }
}
