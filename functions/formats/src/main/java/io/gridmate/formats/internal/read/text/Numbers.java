package io.gridmate.formats.internal.read.text;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a line such as {@code 3 5}, {@code 3x5} or {@code width=5} holds.
 *
 * @param axes what each number is said to measure, or nothing if the line has no labels
 * @param isBare whether only separators stand between the numbers, so that the line could be a row of a table
 */
record Numbers(Line line, List<Long> values, List<Axis> axes, boolean isBare) {
    enum Axis {
        ROWS,
        COLS
    }

    private static final int LONGEST_LINE = 64;
    private static final int MOST_NUMBERS = 4;
    private static final int MOST_DIGITS = 18;

    private static final Pattern REMARK = Pattern.compile("(?<=[\\d\\])])\\s+(?:#|//)\\s*\\p{L}{2}.*");
    private static final Pattern NUMBER = Pattern.compile("(\\d++)(?:\\.0++)?");
    private static final Pattern BARE = Pattern.compile("[(\\[]?\"?\\d[\\d\\s.,;\"]*[)\\]]?,?");
    private static final Pattern TIMES = Pattern.compile("(?i)(?<=\\d|rows) ?(?:x|by|×|\\*) ?(?=\\d)");
    private static final Pattern ROWS_OR_COLS =
            Pattern.compile("(?i)\\b(?:(n?rows|height|h|r)|n?cols|columns|width|w|c)\\b\"? ?[:=]?");

    /** Whether n or m stands for the rows differs from contest to contest, so they fix no order. */
    private static final Pattern FILLER =
            Pattern.compile("(?i)(?:\\b(?:[nm]|size|dimensions|shape)\\b ?[:=]?|[\\s,;\"()\\[\\]])*+");

    /** Rows of digits, floats, rows that start with an empty field, short titles, and lists that are not one pair. */
    private static final Pattern NO_SIZE = Pattern.compile(
            "\\d{10,}|0\\d+|\"?\\d+\\.\\d*\"?|[,;].*|\"\".*|\\p{L} ?\\d+|\\d+ ?\\p{L}|.*\\[\\s*\\[.*|\\[[^\\]]*|\\[.*(;| x |,]).*|\\[,.*");

    /** The numbers of a line, if that is all that it holds. */
    static Optional<Numbers> of(Line line) {
        String body = line.body();
        if (body.length() > LONGEST_LINE || !line.hasDigit() || hasTooManyNumbers(body)) {
            return Optional.empty();
        }
        int space = body.indexOf(' ');
        if (isPlainNumber(body, 0, space) && isPlainNumber(body, space + 1, body.length())) {
            List<Long> values =
                    List.of(Long.parseLong(body, 0, space, 10), Long.parseLong(body, space + 1, body.length(), 10));
            return Optional.of(new Numbers(line, values, List.of(), true));
        } else if (NO_SIZE.matcher(body).matches()) {
            return Optional.empty();
        }
        return isPlainNumber(body, 0, body.length())
                ? Optional.of(new Numbers(line, List.of(Long.parseLong(body)), List.of(), true))
                : parse(line, REMARK.matcher(body).replaceFirst(""));
    }

    /** Spares the rows of most tables the patterns. It stops where a remark may start, since that may hold any number. */
    private static boolean hasTooManyNumbers(String text) {
        int numbers = 0;
        for (int at = 1; at < text.length() && "#/".indexOf(text.charAt(at)) < 0; at++) {
            char before = text.charAt(at - 1);
            boolean goesOn = before == '.' || Character.isDigit(before);
            if (!goesOn && isPlainNumber(text, at, at + 1)) {
                numbers++;
            }
        }
        return numbers > MOST_NUMBERS;
    }

    /** Nearly every header is one or two of these, and is spared the patterns. */
    private static boolean isPlainNumber(String text, int from, int to) {
        int at = from;
        while (at < to && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at == to && to > from && to - from <= MOST_DIGITS;
    }

    private static Optional<Numbers> parse(Line line, String text) {
        List<Long> values = NUMBER.matcher(text)
                .results()
                .map(digits ->
                        digits.group(1).length() > MOST_DIGITS ? Long.MAX_VALUE : Long.parseLong(digits.group(1)))
                .toList();
        String words = NUMBER.matcher(TIMES.matcher(text).replaceFirst(" ")).replaceAll(" ");
        List<Axis> axes = ROWS_OR_COLS
                .matcher(words)
                .results()
                .map(word -> word.group(1) == null ? Axis.COLS : Axis.ROWS)
                .toList();
        boolean nothingElse =
                FILLER.matcher(ROWS_OR_COLS.matcher(words).replaceAll("")).matches();
        boolean labelledAlike = axes.isEmpty() || axes.size() == values.size();
        return nothingElse && labelledAlike && !values.isEmpty() && values.size() <= MOST_NUMBERS
                ? Optional.of(new Numbers(line, values, axes, BARE.matcher(text).matches()))
                : Optional.empty();
    }

    long first() {
        return values.get(0);
    }

    boolean isSingle() {
        return values.size() == 1;
    }

    /** Whether it is {@code 0} or {@code 0 0}, which ends many a contest's file. */
    boolean isEndMark() {
        return isBare && values.size() < MOST_NUMBERS && Collections.frequency(values, 0L) == values.size();
    }

    boolean givesNoCells() {
        return first() == 0 || (!isSingle() && values.get(1) == 0);
    }

    /** Whether it could be the size of a board that starts with this row. */
    boolean couldHead(Line row) {
        List<String> fields = row.filledFields();
        long afterLabel =
                fields.size() == 2 && fields.get(1).length() > 1 ? fields.get(1).length() : row.width();
        boolean fits = isSingle() || values.subList(0, 2).contains((long) row.width()) || values.get(1) == afterLabel;
        return row.mayBeRow() && !givesNoCells() && fits;
    }
}
