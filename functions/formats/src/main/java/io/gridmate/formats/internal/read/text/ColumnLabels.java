package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.cells.Symbols;
import io.gridmate.formats.internal.read.cells.Values;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides whether a line, the head, labels the columns of the row below it. */
record ColumnLabels(Line head, Line row, Symbols symbols) {
    private static final Pattern NUMBERED = Pattern.compile("(\\D*)(\\d{1,9})");
    private static final Pattern RULER = Pattern.compile("\\d{2,}|[a-zA-Z]{2,}");

    boolean areAny() {
        return leaveCorner() || areLabels();
    }

    /** Whether it does, and leaves a place free above a column of row labels. */
    boolean leaveCorner() {
        if (head.raw().contains("[,1]")) {
            return row.raw().contains("[1,]");
        }
        Optional<RowLabel> label = RowLabel.of(row);
        if (!head.isContent() || !row.isContent() || (row.isWriting() && label.isEmpty())) {
            return false;
        }
        List<String> names = names();
        boolean counts = isSequence(names)
                && (head.text().startsWith("0") || !names.stream().allMatch(symbols::isFamiliar));
        boolean quoted = head.raw().startsWith("\"");
        boolean shifted = offsetOf(head) > offsetOf(row);
        boolean oneShort =
                (head.whole() && row.whole()) ? ((shifted || quoted) && spanOf(head) + 1 == spanOf(row)) : shifted;
        if (names.size() > head.values().size()) {
            return counts && label.filter(found -> found.end() <= head.indent()).isPresent();
        } else if (head.separator() != row.separator()) {
            return false;
        } else if (!oneShort) {
            return label.isPresent() && namesCorner(names);
        } else if (head.separator() != Line.NO_SEPARATOR && head.indent() > 0) {
            boolean labelled = label.filter(found -> found.position() <= 1).isPresent()
                    || !symbols.isFamiliar(row.values().get(0));
            return isSequence(names) ? counts : labelled && areWords();
        }
        boolean aligned = head.whole()
                ? head.raw().length() == row.raw().length()
                : head.indent() > row.indent() + row.values().get(0).length();
        if (isSequence(names)) {
            return counts && (aligned || label.isPresent());
        }
        return (aligned || quoted) && areWords() && row.raw().matches("\\s*\"?\\w[\\w\\s.#\"-]+") && rowHoldsValues(1);
    }

    /** As {@code row,0,1} does. */
    private boolean namesCorner(List<String> names) {
        return names.size() > 2
                && names.get(0).matches("\\p{L}{2}.*")
                && !Values.isPrinted(names.get(0))
                && spanOf(head) == spanOf(row)
                && !isSequence(names)
                && isSequence(names.subList(1, names.size()));
    }

    /** Whether it does, with a label for every field of the row. */
    boolean areLabels() {
        List<String> names = names();
        boolean asMany = head.separator() != Line.NO_SEPARATOR
                ? head.fields() == row.fields() && names.size() >= row.values().size()
                : head.isDivided() ? names.size() == row.values().size() : row.mayHaveCells(names.size());
        boolean cutOff =
                !head.whole() || (!row.whole() && names.size() >= row.values().size());
        if (names.size() < 2 || !row.isContent() || head.separator() != row.separator() || !(asMany || cutOff)) {
            return false;
        } else if (isSequence(names)) {
            return (head.isDivided() || head.isDigits()) && countIsNoRow(names);
        }
        // A title, such as "Cellar, again", is not spaced like the row.
        boolean spacedAlike = head.separator() != Line.NO_SEPARATOR
                ? head.text().contains(", ") == row.text().contains(", ")
                : head.raw().length() == row.raw().length() || head.raw().contains("\" \"");
        boolean words = names.stream()
                .allMatch(name -> name.length() > 1
                        && !Values.isPrinted(name)
                        && !row.values().contains(name));
        return spacedAlike
                && words
                && !head.hasSizes()
                && areWords()
                && rowHoldsValues(RowLabel.of(row).isPresent() ? 1 : 0);
    }

    boolean couldBeHeading() {
        return isSequence(head.values()) || areWords();
    }

    /** Above digits, a short count could as well be a row of cells. */
    private boolean countIsNoRow(List<String> names) {
        boolean digitCells = row.values().stream().anyMatch(value -> value.matches(row.isDivided() ? "\\d" : "\\d+"));
        if (digitCells
                && head.separator() == Line.NO_SEPARATOR
                && row.text().chars().filter(Characters::isDigit).distinct().count() > 2) {
            return false;
        } else if (names.size() > 2) {
            return names.stream().skip(2).anyMatch(name -> !symbols.isFamiliar(name))
                    && (head.isDivided() || !digitCells || names.size() > 3);
        } else if (names.get(0).equals("0")) {
            return head.isDivided() && !digitCells && (row.familiar() > 0 || row.longValues());
        }
        return head.isDivided() && !head.hasSizes() && head.familiar() < head.width() && !row.is(Line.Kind.COINS);
    }

    /** Whether the head's values all differ and are no cells. */
    private boolean areWords() {
        List<String> names = head.values();
        return Set.copyOf(names).size() == names.size()
                && names.stream().allMatch(name -> name.matches("([\\p{L}\\d].*)?") && !symbols.isFamiliar(name));
    }

    private boolean rowHoldsValues(int labels) {
        Stream<String> filled = row.values().stream().skip(labels).filter(value -> !value.isEmpty());
        boolean namedSize = row.hasSizes() && !row.isDigits();
        return row.isDivided() && !namedSize && (row.longValues() || filled.allMatch(symbols::mayBeValue));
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
        int start = first.matches() ? Integer.parseInt(first.group(2)) : -1;
        return !names.isEmpty()
                && start <= 1
                && IntStream.range(0, names.size())
                        .allMatch(i -> start < 0
                                ? names.get(i).equalsIgnoreCase(lettersOf(i))
                                : names.get(i).equals(first.group(1) + (start + i))
                                        || names.get(i).equals("" + (start + i) % 10));
    }

    /** How many fields a line has from its first value on. */
    private static long spanOf(Line line) {
        return line.separator() == Line.NO_SEPARATOR ? line.values().size() : line.fields() - offsetOf(line);
    }

    /** How many blanks, or empty fields, stand before a line's first value. */
    private static long offsetOf(Line line) {
        IntStream before = line.raw().chars().limit(line.indent());
        return before.filter(c -> c == line.separator() || line.separator() == Line.NO_SEPARATOR)
                .count();
    }

    private static String lettersOf(int index) {
        return (index < 26 ? "" : lettersOf(index / 26 - 1)) + (char) ('A' + index % 26);
    }
}
