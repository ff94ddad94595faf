package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Refuses separators and row numbers of kinds that are not read, which "every other symbol" would turn into cells. */
final class LeftoverStructure {
    private static final Pattern FIRST_NUMBER = Pattern.compile("^(\\d{1,9})[\\s,;:|]");
    private static final Pattern LAST_NUMBER = Pattern.compile("[\\s,;:|](\\d{1,9})$");
    private static final Pattern COUNT = Pattern.compile("\\b1\\W+2\\W+3\\W+4\\b");

    private LeftoverStructure() {}

    static void check(List<Line> rows, RowFormat format, Symbols symbols, long line) {
        if (!symbols.takesAnySymbol() || rows.size() < 2 || rows.get(0).isPlain()) {
            return;
        }
        boolean table = format != RowFormat.VERBATIM && rows.get(0).isDivided();
        List<List<String>> cells = rows.stream()
                .map(row -> table
                        ? row.values()
                        : List.of((format == RowFormat.VERBATIM ? row.raw() : row.text()).split("")))
                .toList();
        Optional<String> sign = signInOwnColumns(cells, symbols);
        String cause;
        if (sign.isPresent()) {
            cause = Characters.describe(sign.get().charAt(0))
                    + " stands at the same places in every row and nowhere else, and would be cells";
        } else if (table
                && COUNT.matcher(rows.get(0).text()).find()
                && !rows.get(1).values().contains("4")) {
            cause = "the first row counts as labels do, and would be cells";
        } else if (areCounted(rows, FIRST_NUMBER)
                || areCounted(rows, LAST_NUMBER)
                || (table && !cells.contains(List.of()) && hasLabelledEdge(cells))) {
            cause = "the values along one side look like labels, and would be cells";
        } else {
            return;
        }
        throw new BadBoard(ErrorCode.AMBIGUOUS_SYMBOLS, line, cause + "; remove them, or give both --free and --trap");
    }

    /** A sign that fills whole columns and no other cell, though some other symbol is there for the unstated kind. */
    private static Optional<String> signInOwnColumns(List<List<String>> rows, Symbols symbols) {
        Set<String> others = new TreeSet<>();
        rows.forEach(others::addAll);
        others.removeIf(cell -> cell.isEmpty() || symbols.isStated(cell.codePointAt(0)));
        List<String> first = rows.get(0);
        Predicate<String> keepsColumns = sign -> rows.stream()
                .allMatch(row -> row.size() == first.size()
                        && IntStream.range(0, row.size())
                                .allMatch(col -> row.get(col).equals(sign)
                                        == first.get(col).equals(sign)));
        // Walls of several kinds are drawn with these.
        String walls = symbols.isTrap('|') ? "|+*" : "";
        boolean alternates = String.join("", first).matches("[^:/_-]([:/_-])[^:/_-](\\1[^:/_-])+");
        return others.stream()
                .filter(cell ->
                        alternates || cell.equals(",") || (others.size() > 1 && (rows.size() > 2 || !cell.equals(" "))))
                .filter(cell -> cell.matches("[\\p{Punct} ]") && !symbols.isFamiliar(cell) && !walls.contains(cell))
                .filter(keepsColumns)
                .findFirst();
    }

    /** Whether the values along one side all differ, and some are new to a table that holds two values at most. */
    private static boolean hasLabelledEdge(List<List<String>> rows) {
        List<String> inner = rows.subList(1, rows.size() - 1).stream()
                .flatMap(row -> row.stream().limit(row.size() - 1L).skip(1))
                .toList();
        Set<String> cells = Set.copyOf(inner);
        Stream<List<String>> edges = Stream.of(
                rows.get(0),
                rows.get(rows.size() - 1),
                rows.stream().skip(1).map(row -> row.get(0)).toList(),
                rows.stream().skip(1).map(row -> row.get(row.size() - 1)).toList());
        boolean freeCorner = rows.get(0).size() + 1 == rows.get(1).size();
        return inner.size() >= 6
                && cells.size() <= 2
                && edges.anyMatch(edge -> Set.copyOf(edge).size() == edge.size()
                        && edge.stream().filter(value -> !cells.contains(value)).count() >= (freeCorner ? 1 : 3));
    }

    /** Among digits, a count needs to be longer to stand out. */
    private static boolean areCounted(List<Line> rows, Pattern number) {
        List<Integer> labels = rows.stream()
                .map(row -> number.matcher(row.isDivided() ? row.text() : ""))
                .takeWhile(Matcher::find)
                .map(found -> Integer.valueOf(found.group(1)))
                .toList();
        int step = labels.size() < (rows.get(0).isDigits() ? 5 : 3) ? 0 : labels.get(1) - labels.get(0);
        return Math.abs(step) == 1
                && IntStream.range(0, labels.size()).allMatch(i -> labels.get(i) == labels.get(0) + step * i);
    }
}
