package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.cells.Symbols;
import io.gridmate.formats.internal.read.cells.Values;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides whether a line, the head, labels the columns of the row below it. */
record ColumnLabels(Line head, Line row, Symbols symbols) {
    private static final Pattern NUMBERED = Pattern.compile("(\\D*)(\\d{1,9})\\]?");
    private static final Pattern RULER = Pattern.compile("\\d{2,}|[a-zA-Z]{2,}");
    private static final Pattern NAME = Pattern.compile("([\\p{L}\\d].*)?");
    private static final Pattern WORDS_AND_NUMBERS = Pattern.compile("[\\w\\s.\"-]+");

    /** Whether it does, and leaves a place free above a column of row labels. */
    boolean leaveCorner() {
        if (!head.isContent() || !row.isContent() || row.isWriting()) {
            return false;
        } else if (head.raw().contains("[,1]")) {
            return row.raw().contains("[1,]");
        } else if (head.separator() == Line.NO_SEPARATOR && !head.isDivided() && names().size() > 1) {
            boolean pastLabel = RowLabels.of(row)
                    .filter(label -> label.end() <= head.indent())
                    .isPresent();
            return pastLabel && countsColumns();
        }
        boolean asManyFields =
                head.separator() != Line.NO_SEPARATOR && (!head.whole() || head.fields() == row.fields());
        return head.separator() == row.separator() && (asManyFields ? hasCornerField() : lacksFirstField());
    }

    /** The corner is empty, as in {@code ,A,B}, or has a name, as in {@code row,0,1}. */
    private boolean hasCornerField() {
        List<String> names = names();
        boolean firstLabel =
                RowLabels.of(row).filter(label -> label.position() <= 1).isPresent();
        if (leadingFields(head) != leadingFields(row) + 1) {
            boolean named = names.size() > 2 && names.get(0).length() > 1 && !Values.isPrinted(names.get(0));
            return named && firstLabel && !isSequence(names) && isSequence(names.subList(1, names.size()));
        }
        return isSequence(names)
                ? countsColumns()
                : couldBeHeading()
                        && (firstLabel || !symbols.isFamiliar(row.values().get(0)));
    }

    /** The head has one value fewer, and is indented or quoted, as pandas and R print it. */
    private boolean lacksFirstField() {
        boolean oneFewer = !head.whole()
                || !row.whole()
                || names().size() + 1 == row.values().size();
        if (!oneFewer || (head.indent() <= row.indent() && !head.raw().startsWith("\""))) {
            return false;
        }
        boolean aligned = head.raw().length() == row.raw().length();
        return isSequence(names())
                ? countsColumns() && (aligned || RowLabels.of(row).isPresent())
                : (aligned || head.raw().startsWith("\""))
                        && couldBeHeading()
                        && WORDS_AND_NUMBERS.matcher(row.raw()).matches()
                        && rowHoldsValues(1);
    }

    /** Whether it does, with a label for every field of the row. */
    boolean areLabels() {
        List<String> names = names();
        if (names.size() < 2 || !row.isContent() || head.separator() != row.separator() || !areAsMany(names.size())) {
            return false;
        } else if (isSequence(names)) {
            return (head.isDivided() || Characters.isDigit(head.text().charAt(0))) && countIsNoRow(names);
        }
        // A title, such as "Cellar, again", is not spaced like the row.
        boolean spacedAlike = head.separator() != Line.NO_SEPARATOR
                ? head.text().contains(", ") == row.text().contains(", ")
                : head.raw().length() == row.raw().length() || head.raw().contains("\" \"");
        boolean words = names.stream()
                .allMatch(name -> name.length() > 1
                        && !Values.isPrinted(name)
                        && !row.values().contains(name));
        return spacedAlike && words && !head.numbers().isPresent() && couldBeHeading() && rowHoldsValues(0);
    }

    private boolean areAsMany(int names) {
        if (!head.whole() && !row.whole()) {
            return true;
        } else if (head.separator() != Line.NO_SEPARATOR) {
            return head.fields() == row.fields() && names >= row.values().size();
        } else if (head.isDivided()) {
            return row.isDivided() && names == row.values().size();
        }
        return names == (row.isDivided() ? row.fields() : row.width());
    }

    /** Above digits, a short count could as well be a row of cells. */
    private boolean countIsNoRow(List<String> names) {
        boolean digitCells = row.values().stream().anyMatch(value -> value.matches(row.isDivided() ? "\\d" : "\\d+"));
        boolean manyDigits =
                row.text().chars().filter(Characters::isDigit).distinct().count() > 2;
        if (digitCells && manyDigits && head.separator() == Line.NO_SEPARATOR) {
            return false;
        } else if (names.size() > 2) {
            boolean foreign = names.stream().skip(2).anyMatch(name -> !symbols.isFamiliar(name));
            return foreign && (head.isDivided() || !digitCells || names.size() > 3);
        } else if (names.get(0).equals("0")) {
            return head.isDivided() && !digitCells && (row.familiar() > 0 || row.longValues());
        }
        return head.isDivided()
                && !head.numbers().isPresent()
                && head.familiar() < head.width()
                && !row.is(Line.Kind.COINS);
    }

    /** Whether the head's values count the columns, or all differ and are no cells. */
    boolean couldBeHeading() {
        List<String> names = head.values();
        boolean foreign = names.stream().allMatch(name -> NAME.matcher(name).matches() && !symbols.isFamiliar(name));
        return isSequence(names) || (foreign && Set.copyOf(names).size() == names.size());
    }

    private boolean countsColumns() {
        return isSequence(names())
                && (head.text().startsWith("0") || !names().stream().allMatch(symbols::isFamiliar));
    }

    private boolean rowHoldsValues(int labels) {
        Stream<String> filled = row.values().stream().skip(labels).filter(value -> !value.isEmpty());
        return row.isDivided() && (row.longValues() || filled.allMatch(symbols::mayBeValue));
    }

    /** The head's values, or the characters of a ruler such as {@code 0123456}. */
    private List<String> names() {
        boolean ruler = head.separator() == Line.NO_SEPARATOR
                && RULER.matcher(head.text()).matches();
        return ruler ? List.of(head.text().split("")) : head.values();
    }

    /** Whether the names count from the start: 0 1 2, 1 2 3, V1 V2 V3 or A B C. A ruler gives only last digits. */
    private static boolean isSequence(List<String> names) {
        Matcher first = NUMBERED.matcher(names.isEmpty() ? "" : names.get(0));
        if (!first.matches()) {
            return !names.isEmpty()
                    && IntStream.range(0, names.size())
                            .allMatch(i -> names.get(i).equalsIgnoreCase(lettersOf(i)));
        }
        int start = Integer.parseInt(first.group(2));
        return start <= 1
                && IntStream.range(0, names.size())
                        .allMatch(i -> names.get(i).equals(first.group(1) + (start + i))
                                || names.get(i).equals("" + (start + i) % 10));
    }

    private static long leadingFields(Line line) {
        return line.raw()
                .chars()
                .limit(line.indent())
                .filter(symbol -> symbol == line.separator())
                .count();
    }

    private static String lettersOf(int index) {
        return (index < 26 ? "" : lettersOf(index / 26 - 1)) + (char) ('A' + index % 26);
    }
}
