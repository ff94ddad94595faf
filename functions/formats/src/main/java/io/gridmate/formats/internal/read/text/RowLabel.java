package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.bytes.Characters;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The number or letter that a row starts with, its place in a count, and where in the line the cells may start. */
record RowLabel(String name, int position, int end) {
    /** As in {@code 3,}, {@code "3" }, {@code [3,] }, {@code row 3: } and {@code C|}. */
    private static final Pattern COUNTER =
            Pattern.compile("[\\s,;]*+[\"'\\[]?(?:(?:[A-Za-z]{2,}+[ _]|[A-Za-z]++)?(\\d{1,9}+)|([A-Za-z]))"
                    + "(?:,?\\]|[\"':]|[.)](?= ))?(?: *+[,;|\\t]| |(?<=[\\d:])(?!\\w|\\.\\d)|(?<=:))");

    private static final Pattern FIRST_FIELD = Pattern.compile("[\\s,;]*+[^,;\\t]++[,;\\t]|\\s*+\\S++ ");

    static Optional<RowLabel> of(Line line) {
        Matcher found = COUNTER.matcher(line.raw());
        if (!found.lookingAt()) {
            return Optional.empty();
        }
        String name = Objects.requireNonNullElse(found.group(1), found.group(2));
        int position = found.group(1) != null ? Integer.parseInt(name) : Character.toUpperCase(name.charAt(0)) - '@';
        return Optional.of(new RowLabel(name, position, found.end()));
    }

    /** Whether the rows from this line on count up from the start or down to it, for long enough to tell that from a column of cells. */
    static boolean areCounted(LineLookahead lines, int from) {
        Line top = lines.peek(from);
        RowLabel first = of(top).orElse(null);
        if (first == null || (first.position > 1 && top.hasSizes())) {
            return false;
        }
        int step = first.position <= 1 ? 1 : -1;
        List<RowLabel> labels = new ArrayList<>();
        Set<String> cells = new HashSet<>();
        for (Line line : (Iterable<Line>) lines.block(from)::iterator) {
            RowLabel label = of(line).filter(found -> found.position == first.position + step * labels.size())
                    .orElse(null);
            Line rest = label == null ? line : lines.parser.parse("", line.raw().substring(label.end), line.whole());
            if (label == null
                    ? line.isAsWideAs(top) && !line.isWriting()
                    : rest.isWriting() || rest.is(Line.Kind.COINS) || rest.raw().isEmpty()) {
                return false;
            } else if (label == null) {
                break;
            }
            labels.add(label);
            cells.addAll(rest.values());
        }
        boolean numbers = Characters.isDigit(first.name.charAt(0));
        boolean likeCells = cells.stream()
                .anyMatch(cell -> cell.matches(numbers ? ".*\\d.*" : ".*\\p{L}.*")
                        && (numbers || !lines.symbols.isFamiliar(cell)));
        boolean foreign = labels.stream()
                .anyMatch(label -> label.position > (likeCells ? 1 : 0)
                        && !lines.symbols.isFamiliar(label.name)
                        && !cells.contains(label.name));
        boolean setApart = numbers && !Characters.isDigit(top.raw().charAt(first.end - 1));
        int fewest = likeCells && step < 0 ? 4 : likeCells || !setApart ? 3 : 2;
        return foreign && labels.size() >= Math.max(fewest, first.position);
    }

    /** The frame that leaves out the labels of the next rows, and any blanks that pad them. */
    static TableFrame frameOf(LineLookahead lines) {
        Pattern label = of(lines.peek(0)).isPresent() ? COUNTER : FIRST_FIELD;
        IntStream columns = lines.block(0).map(Line::raw).mapToInt(raw -> {
            Matcher found = label.matcher(raw);
            String cells = found.lookingAt() ? raw.substring(found.end()).stripLeading() : "";
            return cells.isEmpty() ? Integer.MAX_VALUE : raw.length() - cells.length();
        });
        boolean piped = lines.frame().piped();
        return new TableFrame(
                piped, Optional.of(label), piped ? 0 : columns.min().orElse(0) % Integer.MAX_VALUE);
    }
}
