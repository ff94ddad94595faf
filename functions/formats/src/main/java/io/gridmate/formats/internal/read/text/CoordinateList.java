package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Problem;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognises a file that lists cells by their coordinates, which could pass for a narrow grid. */
final class CoordinateList {
    static final Problem PROBLEM =
            ErrorCode.UNSUPPORTED_FORMAT.problem("this looks like a list of coordinates, not a grid;"
                    + " write out the whole grid, as rows of . and # or as a table of 0 and 1");

    private static final Pattern PAIR =
            Pattern.compile("[(\\[]?(0|[1-9]\\d{0,8}) *[\\s,;] *(0|(?![01]{3})[1-9]\\d{0,8})[)\\]]?");
    private static final Pattern HEADING =
            Pattern.compile("(?i)(x\\W+y|y\\W+x|i\\W+j|r\\W+c|row\\W+col(umn)?|col(umn)?\\W+row)(\\W+\\p{L}{3,})?");

    private CoordinateList() {}

    /** A heading says so. Or, below any size and count, no pair comes twice and the numbers are too varied for cells. */
    static boolean matches(LineLookahead lines) {
        if (lines.peek(0).isPlain() || (lines.peek(1).isPlain() && lines.peek(1).width() > 3)) {
            return false;
        } else if (HEADING.matcher(lines.peek(0).text()).matches()
                && lines.peek(1).text().matches("\\W*\\d+\\W+\\d.*")) {
            return true;
        }
        int top = lines.pastWriting(0);
        int first = top
                + (lines.peek(top + 1).sizes().is(Sizes.Form.LONE)
                        ? 2
                        : PAIR.matcher(lines.peek(top).text()).matches() ? 0 : 1);
        Line head = lines.peek(top);
        boolean startsRight = first == top
                || (head.sizes().span() > 0
                        && head.indent() <= lines.peek(first).indent());
        Supplier<Stream<Line>> listed = () -> lines.block(first).takeWhile(line -> !line.isWriting());
        // A grid fails at its first row, before the others are looked at.
        if (!startsRight
                || !listed.get().allMatch(line -> PAIR.matcher(line.text()).matches())) {
            return false;
        }
        List<Sizes> pairs = listed.get().map(Line::sizes).toList();
        boolean doubleSpaced = pairs.size() == 2 && lines.peek(first + 3).hasSizes();
        boolean headsGrid = !pairs.isEmpty()
                && Math.min(pairs.get(0).rows(), pairs.get(0).cols()) <= 2
                && (doubleSpaced || pairs.get(0).rows() * pairs.get(0).cols() == 2L * (pairs.size() - 1));
        List<Long> numbers = pairs.stream()
                .skip(headsGrid ? 1 : 0)
                .flatMap(pair -> Stream.of(pair.rows(), pair.cols()))
                .distinct()
                .toList();
        long foreign = numbers.stream()
                .filter(number -> number > 1 && !lines.symbols.isFamiliar(number.toString()))
                .count();
        boolean namesNone = numbers.stream().noneMatch(number -> lines.symbols.isFamiliar(number.toString()));
        boolean varied =
                foreign >= 3 || (lines.symbols.takesAnySymbol() && foreign > 0 && numbers.size() > (namesNone ? 1 : 2));
        return varied && pairs.size() > 1 && Set.copyOf(pairs).size() == pairs.size() && !lines.symbols.isStated(' ');
    }
}
