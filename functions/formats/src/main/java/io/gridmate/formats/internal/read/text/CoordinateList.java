package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Problem;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises a file that lists the traps by their coordinates, which could pass for a grid of two columns. */
final class CoordinateList {
    static final Problem PROBLEM =
            ErrorCode.UNSUPPORTED_FORMAT.problem("this looks like a list of coordinates, not a grid;"
                    + " write out the whole grid, as rows of . and # or as a table of 0 and 1");

    private static final Pattern PAIR = Pattern.compile("[(\\[]?(0|[1-9]\\d{0,8})[\\s,;]+(0|[1-9]\\d{0,8})[)\\]]?");
    private static final Pattern TOP = Pattern.compile("\\d+([\\s,;]+\\d+[\\s,;]+\\d+)?|(?i:[a-z]+\\W+[a-z]+)");

    private CoordinateList() {}

    /** No pair comes twice, and the numbers are too varied for cells or all lie within a size at the top. */
    static boolean matches(LineLookahead lines, ReadOptions.Header header) {
        if (lines.peek(0).isPlain() || (lines.peek(1).isPlain() && lines.peek(1).width() > 3)) {
            return false;
        }
        List<List<Integer>> pairs = new ArrayList<>();
        for (int index = lines.pastWriting(0), others = 0;
                lines.peek(index).width() > 0;
                index = lines.pastWriting(index + 1)) {
            Matcher pair = PAIR.matcher(lines.peek(index).text());
            if (pair.matches()) {
                pairs.add(List.of(Integer.valueOf(pair.group(1)), Integer.valueOf(pair.group(2))));
            } else if (pairs.size() > 1
                    || ++others > 1
                    || !TOP.matcher(lines.peek(index).text()).matches()) {
                return false;
            }
        }
        boolean labelledRows =
                pairs.stream().skip(1).allMatch(pair -> pair.get(1).toString().matches("[01]{2,}"));
        if (labelledRows
                || lines.symbols().statesAnyOf(" 23456789")
                || Set.copyOf(pairs).size() < pairs.size()) {
            return false;
        }
        List<Integer> size = pairs.get(0);
        boolean headsGrid = size.contains(2) && size.contains(pairs.size() - 1);
        long kinds = pairs.stream()
                .skip(headsGrid ? 1 : 0)
                .flatMap(List::stream)
                .distinct()
                .filter(number -> number > 1 && !lines.symbols().isFamiliar(number.toString()))
                .count();
        boolean within = pairs.stream().allMatch(pair -> pair.get(0) <= size.get(0) && pair.get(1) <= size.get(1));
        boolean sized = header != ReadOptions.Header.NO
                && !headsGrid
                && within
                && Collections.min(size) > 2
                && Collections.max(size) < 100
                && kinds > 0;
        return kinds >= 3
                || sized
                || (kinds > 0
                        && lines.peek(0)
                                .text()
                                .matches("(?i)(x|y|r|c|i|j|row|col|column)(\\W+(x|y|r|c|i|j|row|col|column))"));
    }
}
