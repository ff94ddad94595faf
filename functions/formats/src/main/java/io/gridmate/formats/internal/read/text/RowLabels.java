package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The labels that the rows from the next line on may start with. */
record RowLabels(LineLookahead lines, Symbols symbols) {
    /** A number or letter before a row: {@code 3,}, {@code "3" }, {@code [3,] }, {@code row 3: }, {@code C|}. */
    private static final Pattern COUNTER =
            Pattern.compile("[\\s,;]*+[\"'\\[]?(?:(?:[A-Za-z]++[ _]?)?(\\d{1,9}+)|([A-Za-z]))"
                    + "(?:,?\\]|[\"':]|[.)](?= ))?(?: *+[,;|\\t]| |(?<=[\\d:])(?!\\w|\\.\\d)|(?<=:))");

    private static final Pattern FIRST_FIELD = Pattern.compile("[\\s,;]*+[^,;\\t]++[,;\\t]|\\s*+\\S++ ");

    /** A row's number or letter, and where in its line the cells may start. */
    record Label(String name, int end) {
        boolean isNumber() {
            return Characters.isDigit(name.charAt(0));
        }

        int position() {
            return isNumber() ? Integer.parseInt(name) : Character.toUpperCase(name.charAt(0)) - 'A' + 1;
        }
    }

    static Optional<Label> of(Line line) {
        Matcher found = COUNTER.matcher(line.raw());
        return found.lookingAt()
                ? Optional.of(new Label(Objects.requireNonNullElse(found.group(1), found.group(2)), found.end()))
                : Optional.empty();
    }

    /** Whether the rows count up from the start or down to it, for long enough to tell that from a column of cells. */
    boolean areCounted() {
        Label first = of(lines.peek(0)).orElse(null);
        if (first == null || (first.position() > 1 && lines.peek(0).numbers().isPresent())) {
            return false;
        }
        int step = first.position() <= 1 ? 1 : -1;
        int count = 0;
        boolean likeCells = false;
        boolean foreign = false;
        Set<String> cells = new HashSet<>();
        for (Iterator<Line> block = lines.block(0).iterator(); block.hasNext(); count++) {
            Line line = block.next();
            Label label = of(line).orElse(null);
            if (label == null || label.position() != first.position() + step * count) {
                likeCells |= count < 3;
                foreign &= line.isWriting() || !line.isAsWideAs(lines.peek(0));
                break;
            }
            Line rest = Line.of(line.raw().substring(label.end()), line.whole(), symbols);
            if (rest.isWriting()
                    || rest.is(Line.Kind.COINS)
                    || (count == 0 && rest.raw().isEmpty())) {
                return false;
            }
            cells.addAll(rest.values());
            likeCells |= rest.text()
                    .chars()
                    .anyMatch(c ->
                            label.isNumber() ? Characters.isDigit(c) : Character.isLetter(c) && !symbols.isFamiliar(c));
            foreign |= label.position() > (likeCells ? 1 : 0)
                    && !symbols.isFamiliar(label.name())
                    && !cells.contains(label.name());
        }
        boolean setApart =
                first.isNumber() && !Characters.isDigit(lines.peek(0).raw().charAt(first.end() - 1));
        int fewest = likeCells && step < 0 ? 4 : likeCells || !setApart ? 3 : 2;
        return foreign && count >= fewest && (step > 0 || count >= first.position());
    }

    /** The frame that leaves the labels out, and any blanks that pad them. */
    TableFrame frame(boolean piped) {
        Pattern label = of(lines.peek(0)).isPresent() ? COUNTER : FIRST_FIELD;
        IntStream columns = lines.block(0).map(Line::raw).flatMapToInt(raw -> {
            Matcher found = label.matcher(raw);
            String cells = found.lookingAt() ? raw.substring(found.end()).stripLeading() : "";
            return cells.isEmpty() ? IntStream.empty() : IntStream.of(raw.length() - cells.length());
        });
        return new TableFrame(
                piped, Optional.of(label), piped ? 0 : columns.min().orElse(0));
    }
}
