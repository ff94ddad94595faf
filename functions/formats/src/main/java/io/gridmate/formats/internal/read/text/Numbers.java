package io.gridmate.formats.internal.read.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a line such as {@code 3 5}, {@code 3x5} or {@code width=5} holds.
 *
 * @param axes what each number is said to measure, or nothing if the line does not label them all
 * @param isBare whether the line has no word, so that it could be a row of a table
 */
record Numbers(List<Long> values, List<Axis> axes, boolean isBare) {
    enum Axis {
        ROWS,
        COLS
    }

    private static final int LONGEST_LINE = 100;
    private static final int MOST_NUMBERS = 4;
    private static final int MOST_DIGITS = 18;

    private static final Pattern TWO_PLAIN = Pattern.compile("([1-9]\\d{0,8}) ([1-9]\\d{0,8})");
    private static final Pattern REMARK = Pattern.compile("(?<=[\\d\\])])\\s+(?:#|//)\\s*\\p{L}{2}.*");
    private static final Pattern TOKEN =
            Pattern.compile("\\G(?:(\\d++)(?:\\.0++)?|(\\p{L}++)|[\\s,;:=\"()\\[\\]×*]++)");

    /** One number that is long or starts with a zero is a row of digits, and a leading separator marks an empty field. */
    private static final Pattern NO_SIZE = Pattern.compile(
            "\\d{10,}|0\\d+|\"?\\d+\\.\\d*\"?|[,;].*|\"\".*|\\p{L}\\d+|\\d+\\p{L}|.*\\[\\s*\\[.*|\\[[^\\]]*|\\[.*;.*");

    private static final Pattern ROWS = Pattern.compile("n?rows|height|h|r");
    private static final Pattern COLS = Pattern.compile("n?cols|columns|width|w|c");

    /** Whether n or m stands for the rows differs from contest to contest, so they fix no order. */
    private static final Pattern NEUTRAL = Pattern.compile("n|m|x|by|size|dimensions|shape");

    /** The numbers of a stripped line, if that is all that it holds. */
    static Optional<Numbers> of(String line) {
        Matcher plain = TWO_PLAIN.matcher(line);
        if (plain.matches()) {
            List<Long> values = List.of(Long.parseLong(plain.group(1)), Long.parseLong(plain.group(2)));
            return Optional.of(new Numbers(values, List.of(), true));
        }
        return line.length() > LONGEST_LINE || NO_SIZE.matcher(line).matches()
                ? Optional.empty()
                : parse(REMARK.matcher(line).replaceFirst(""));
    }

    private static Optional<Numbers> parse(String text) {
        List<Long> values = new ArrayList<>();
        List<Axis> axes = new ArrayList<>();
        boolean bare = true;
        int end = 0;
        for (Matcher token = TOKEN.matcher(text); token.find(); end = token.end()) {
            String word = token.group(2) == null ? "" : token.group(2).toLowerCase(Locale.ROOT);
            if (token.group(1) != null) {
                values.add(token.group(1).length() > MOST_DIGITS ? Long.MAX_VALUE : Long.parseLong(token.group(1)));
            } else if (ROWS.matcher(word).matches() || COLS.matcher(word).matches()) {
                axes.add(ROWS.matcher(word).matches() ? Axis.ROWS : Axis.COLS);
            } else if (!word.isEmpty() && !NEUTRAL.matcher(word).matches()) {
                return Optional.empty();
            }
            boolean touchesDigit =
                    !word.isEmpty() && token.start() > 0 && Character.isDigit(text.charAt(token.start() - 1));
            bare &= word.length() <= 1 && !touchesDigit && !token.group().contains("=");
        }
        boolean whole = end == text.length() && !values.isEmpty() && values.size() <= MOST_NUMBERS;
        boolean labelled = axes.size() == values.size();
        return whole && (labelled || axes.isEmpty()) ? Optional.of(new Numbers(values, axes, bare)) : Optional.empty();
    }

    static Numbers of(Line line) {
        return of(line.body()).orElseThrow();
    }

    long first() {
        return values.get(0);
    }

    boolean isSingle() {
        return values.size() == 1;
    }

    /** Whether it is {@code 0} or {@code 0 0}, which ends many a contest's file. */
    boolean isEndMark() {
        return isBare && values.size() < MOST_NUMBERS && values.stream().allMatch(value -> value == 0);
    }

    boolean givesNoCells() {
        return !isSingle() && (first() == 0 || values.get(1) == 0);
    }

    /** Whether it could be the size of a board that starts with this row. */
    boolean couldHead(Line row) {
        if (isSingle()) {
            return first() > 0;
        }
        return !givesNoCells() && (row.couldHold(first()) || row.couldHold(values.get(1)));
    }
}
