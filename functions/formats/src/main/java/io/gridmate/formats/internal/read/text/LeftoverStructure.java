package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Refuses separators and row numbers of kinds that are not read, which "every other symbol" would turn into cells. */
final class LeftoverStructure {
    private static final Pattern FIRST_NUMBER = Pattern.compile("^(\\d{1,9})[\\s,;:|]");
    private static final Pattern LAST_NUMBER = Pattern.compile("[\\s,;:|](\\d{1,9})$");

    private static final Pattern COUNT = Pattern.compile("\\b1\\W+2\\W+3\\W+4\\b");

    private LeftoverStructure() {}

    static void check(List<Line> rows, RowFormat format, Symbols symbols, long line) {
        String first = rows.get(0).raw();
        char joint = first.length() < 5 ? '.' : first.charAt(1);
        boolean joins = joint == ' '
                ? format == RowFormat.VERBATIM
                        && rows.stream().anyMatch(row -> row.text().contains("."))
                : ":/-_".indexOf(joint) >= 0;
        String cause;
        if (joins && !symbols.isStated(joint) && rows.stream().allMatch(row -> alternates(row.raw(), joint))) {
            cause = "every second cell would be " + Characters.describe(joint) + ", as if it stood between the cells";
        } else if (format != RowFormat.VERBATIM
                && COUNT.matcher(rows.get(0).text()).find()
                && rows.stream().skip(1).limit(2).noneMatch(row -> row.values().contains("4"))) {
            cause = "the first row counts as labels do, and would be cells";
        } else if (areCounted(rows, FIRST_NUMBER) || areCounted(rows, LAST_NUMBER)) {
            cause = "the numbers at one end of the rows look like labels, and would be cells";
        } else {
            return;
        }
        throw new BadBoard(ErrorCode.AMBIGUOUS_SYMBOLS, line, cause + "; remove them, or give both --free and --trap");
    }

    private static boolean alternates(String row, char joint) {
        return IntStream.range(0, row.length() / 2).allMatch(i -> row.charAt(2 * i + 1) == joint);
    }

    /** Among digits, a count needs to be longer to stand out. */
    private static boolean areCounted(List<Line> rows, Pattern number) {
        List<Integer> labels = rows.stream()
                .map(row -> row.isDivided() ? number.matcher(row.text()) : number.matcher(""))
                .takeWhile(Matcher::find)
                .map(found -> Integer.valueOf(found.group(1)))
                .toList();
        boolean amongDigits = labels.size() > 2
                && number.matcher(rows.get(0).text()).replaceFirst("").matches(".*\\d.*");
        int step = labels.size() < (amongDigits ? 5 : 3) ? 0 : labels.get(1) - labels.get(0);
        return Math.abs(step) == 1
                && IntStream.range(0, labels.size()).allMatch(i -> labels.get(i) == labels.get(0) + step * i);
    }
}
