package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.cells.Alphabet;
import io.gridmate.formats.internal.read.layout.Fields;
import io.gridmate.formats.internal.read.layout.Labels;
import java.util.List;
import java.util.regex.Pattern;

/** Weighs a title or a comment that touches a board. These tests can reject the board, but never accept one. */
final class RowLikeness {
    private static final Pattern CAPITALISED = Pattern.compile("\\W*\\p{Lu}\\p{Ll}{2}.*");

    private RowLikeness() {}

    /** Whether a title has a field for each column of the table below it. */
    static boolean mayLabelColumns(Line note, Line row) {
        int missing = row.fields().size() - note.fields().size();
        if (!note.is(Line.Kind.TITLE) || note.separator() != row.separator() || missing < 0 || missing > 1) {
            return false;
        }
        boolean quoted = note.text().startsWith("\"") && note.fields().size() > 1;
        return note.separator() == Fields.SPACES
                ? missing == 1
                        && (note.text().startsWith(" ") || quoted)
                        && Labels.count(row.fields().subList(0, 1))
                : note.filledFields().size() > 1 || note.fields().get(0).isEmpty();
    }

    /** Whether a row is a ruler, or fields that count. */
    static boolean countsColumns(Line row) {
        if (!row.hasDigit()) {
            return false;
        }
        List<String> labels = row.filledFields();
        boolean telling = labels.size() > 2
                || row.text().startsWith(" ")
                || row.fields().get(0).isEmpty();
        return labels.size() == 1
                ? (telling || row.width() > 2) && Labels.isRuler(row.body())
                : telling && Labels.count(labels);
    }

    /** Whether a note could be a row that is mistyped, or made of marks, beside this one. */
    static boolean mayBeRow(Line note, Line row, Alphabet alphabet) {
        if (!note.is(Line.Kind.TITLE) && !note.is(Line.Kind.COMMENT)) {
            return false;
        }
        return mayBeTableRow(note, row, alphabet)
                || mayBeCharacterRow(note, row, alphabet)
                || holdsWholeRow(note, row, alphabet);
    }

    /** Whether a note stands where the header calls for a row, and is as wide as one. */
    static boolean fillsRow(Line note, Line row) {
        return note.width() == row.width() && !readsAsWords(note);
    }

    private static boolean mayBeTableRow(Line note, Line row, Alphabet alphabet) {
        List<String> fields = note.fields();
        if (!note.isShapedLike(row) || note.filledFields().size() < 2) {
            return alphabet.namesWord() && fields.size() == 1 && row.fields().size() == 1 && Values.isWord(row.body());
        }
        long cells = fields.stream().filter(alphabet::knows).count();
        boolean ofValues = row.fields().stream().allMatch(field -> Fields.isValue(field, alphabet));
        boolean likeWordCells = alphabet.namesWord()
                && !CAPITALISED.matcher(note.body()).matches()
                && note.is(Line.Kind.TITLE)
                && !Labels.count(fields);
        return note.separator() != Fields.SPACES
                || (ofValues && (!readsAsWords(note) || 2 * cells > fields.size() || likeWordCells));
    }

    private static boolean mayBeCharacterRow(Line note, Line row, Alphabet alphabet) {
        if (row.separator() != Fields.SPACES || note.separator() != Fields.SPACES) {
            return false;
        }
        return fillsRow(note, row) || (alphabet.isOneSided() && mayHoldMarks(note, row, alphabet));
    }

    private static boolean mayHoldMarks(Line note, Line row, Alphabet alphabet) {
        List<String> symbols = Values.symbolsOf(note.body());
        boolean startsWithWall = alphabet.states(symbols.get(0));
        if (startsWithWall && alphabet.states(symbols.get(symbols.size() - 1))) {
            return true;
        } else if (symbols.contains(" ")) {
            return startsWithWall
                    && !LineKinds.hasWord(note.text())
                    && row.text().contains(" ");
        }
        return note.width() == row.width() && symbols.stream().anyMatch(alphabet::knows);
    }

    private static boolean holdsWholeRow(Line note, Line row, Alphabet alphabet) {
        int fewest = row.body().chars().allMatch(Character::isDigit) ? 4 : 2;
        return row.width() >= fewest
                && Fields.split(note.text(), Fields.SPACES).stream()
                        .map(Values::symbolsOf)
                        .anyMatch(run -> run.size() == row.width()
                                && run.stream()
                                        .allMatch(symbol -> alphabet.knows(symbol)
                                                || row.text().contains(symbol)));
    }

    private static boolean readsAsWords(Line note) {
        String text = note.body();
        boolean worded = LineKinds.hasWord(text)
                && (text.contains(" ") || CAPITALISED.matcher(text).matches());
        return worded || text.matches("(?://|;|\\d{4}-\\d\\d-).*");
    }
}
