package io.gridmate.formats.internal.read.layout;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.Alphabet;
import io.gridmate.formats.internal.read.cells.Sheet;
import io.gridmate.formats.internal.read.cells.TextRow;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Decides what the spaces in a block are: gaps between a table's fields, cells, or neither. */
final class Spacing {
    /** A table shows in its first rows. */
    static final int SAMPLE = 64;

    private Spacing() {}

    /** A space may be a cell if an option names it, or if the one option names something that the rows hold. */
    static boolean mayBeCell(List<TextRow> rows, Alphabet alphabet) {
        return alphabet.states(Alphabet.BLANK)
                || (alphabet.isOneSided()
                        && rows.stream()
                                .flatMapToInt(row -> row.text().codePoints())
                                .anyMatch(symbol -> alphabet.states(Character.toString(symbol))));
    }

    /** Whether the rows are fields with spaces between them. One odd row does not turn a table into a maze. */
    static boolean isAlignedTable(List<TextRow> all, Alphabet alphabet, Size size) {
        List<TextRow> rows = all.stream().filter(row -> !row.text().isBlank()).toList();
        if (rows.stream().noneMatch(row -> row.text().strip().contains(" "))) {
            return false;
        }
        Predicate<String> showsTable = field -> !mayBeFloorOrWall(field, alphabet);
        boolean spaceMayBeCell = mayBeCell(rows, alphabet);
        Map<Integer, Integer> rowsByWidth = new HashMap<>();
        int ofValues = 0;
        int ofRuns = 0;
        for (int at = 0; at < rows.size() && (at < SAMPLE || ofValues + ofRuns == 0); at++) {
            List<String> fields = Fields.split(rows.get(at).text(), Fields.SPACES);
            rowsByWidth.merge(fields.size(), 1, Integer::sum);
            boolean numbered = fields.size() > 2 && Values.isNumber(fields.get(0));
            if (!fields.stream().skip(numbered ? 1 : 0).distinct().allMatch(field -> Fields.isValue(field, alphabet))) {
                ofRuns++;
            } else if (fields.size() > 1 && (!spaceMayBeCell || fields.stream().anyMatch(showsTable))) {
                ofValues++;
            }
        }
        int seen = rowsByWidth.values().stream().mapToInt(Integer::intValue).sum();
        int alike = Collections.max(rowsByWidth.values());
        boolean sized = ofRuns == 0 && alike == seen && rowsByWidth.containsKey((int) size.cols());
        boolean table = ofRuns <= 1 && ofValues > 0 && (alike >= seen - 1 || 2 * ofValues >= seen);
        return sized || (table && !(spaceMayBeCell && alike < seen && isSpacedMaze(rows)));
    }

    /** In a maze whose floor is spaces, what stands between them is walls, and marks if the floor is stated. */
    private static boolean mayBeFloorOrWall(String field, Alphabet alphabet) {
        return Values.isOneSymbol(field)
                && (alphabet.states(Alphabet.BLANK) || alphabet.states(field) || field.equals(alphabet.token()));
    }

    /** Whether cells stand in every second column, and some below the first row are blank. */
    private static boolean isSpacedMaze(List<TextRow> rows) {
        return hasGapColumns(rows, indentation(rows) % 2)
                && rows.stream().skip(1).anyMatch(row -> row.text().strip().contains("   "));
    }

    /** Whether every second column is blank in all rows, with cells in the columns of this parity. */
    static boolean hasGapColumns(List<TextRow> rows, int parity) {
        return rows.stream().allMatch(row -> {
            int[] symbols = row.text().codePoints().toArray();
            return IntStream.range(0, symbols.length).allMatch(col -> col % 2 == parity || symbols[col] == ' ');
        });
    }

    /** Whether some column between the cells is blank in all rows. */
    static boolean hasBlankColumn(List<TextRow> rows) {
        String first = rows.get(0).text();
        return IntStream.range(indentation(rows), first.stripTrailing().length())
                .anyMatch(col -> rows.stream().allMatch(row -> row.text().startsWith(" ", col)));
    }

    /** The spaces that all rows start with. */
    static int indentation(List<TextRow> rows) {
        return rows.stream()
                .map(TextRow::text)
                .filter(text -> !text.isBlank())
                .mapToInt(text -> text.length() - text.stripLeading().length())
                .min()
                .orElse(0);
    }

    /** Refuses a table of one value whose separator could as well be the other kind of cell, as in {@code # # #}. */
    static void checkSeparatorIsNoCell(Sheet sheet, char separator, String firstRow, Alphabet alphabet, Size size) {
        List<String> values = sheet.values();
        boolean barePipes = Fields.isPipe(separator) && !firstRow.contains(" ") && alphabet.isOneSided();
        boolean spaces = separator == Fields.SPACES && alphabet.statesNothing() && !firstRow.contains("\"");
        if (values.size() == 1 && sheet.cols() > 1 && !size.hasWidth()) {
            if (barePipes
                    ? alphabet.states(values.get(0))
                    : spaces && alphabet.usual().isTrap(values.get(0))) {
                throw ambiguous(sheet.line(0), String.valueOf(separator)).holding(values);
            }
        }
    }

    static BadBoard ambiguous(long line, String separator) {
        String what = separator.isBlank() ? "spaces" : "signs " + separator;
        String cause = "the " + what + " may be cells, or may only stand between the cells or beside them";
        return new BadBoard(ErrorCode.AMBIGUOUS_SPACES, line, cause + "; give a header, or both --free and --trap");
    }
}
