package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.bytes.Characters;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The numbers of a line that holds nothing else, such as {@code 3 5}, {@code 3x5} or {@code height 3}. One number counts
 * as both rows and columns.
 *
 * @param span how many lines they take up
 */
record Sizes(Form form, long rows, long cols, int span) {
    static final Sizes NONE = new Sizes(Form.NONE, 0, 0, 0);
    private static final int LONGEST_LINE = 80;
    private static final long HUGE = 999_999_999_999L;

    /** A number, a word or a sign. A size may be padded, as in 05, but many digits after a zero are cells. */
    private static final Pattern TOKEN = Pattern.compile(
            "(0\\d{0,2}|[1-9]\\d*)(?!\\d)(?:\\.0(?!\\d))?|\\p{L}+|[^\\p{Z}\\p{Cc}\\p{Cf}\"'‘-„,;:=()\\[\\]]");

    /** The tokens in order: 9 is a number, H and W are its labels, n another name for it, and x means "by". */
    private static final Pattern SHAPE = Pattern.compile("[HWn]*9[HW]*(x?[HWn]*9[HW]*)?|9999?");

    private static final Pattern REMARK = Pattern.compile("(?<=\\d.{0,40}\\D\\d.{0,40}) (#|//).*\\p{L}.*");

    enum Form {
        NONE,
        LONE,
        HEIGHT,
        WIDTH,
        /** Two numbers, of which the rows may show that the width came first. */
        PAIR,
        /** Two whose labels fix the order. */
        LABELLED,
        /** Two, and one or two more. */
        LONG,
        /** Numbers that fit the rows below both as their header and as one of them. */
        AMBIGUOUS
    }

    static Sizes parse(String line) {
        int space = line.indexOf(' ');
        if (isSize(line, 0, space) && isSize(line, space + 1, line.length())) {
            // The contest's form, which nearly every header has, without the cost of the patterns.
            return new Sizes(Form.PAIR, valueOf(line.substring(0, space)), valueOf(line.substring(space + 1)), 1);
        } else if (line.length() > LONGEST_LINE || line.chars().noneMatch(Character::isDigit)) {
            return NONE;
        }
        List<Long> values = new ArrayList<>();
        StringBuilder shape = new StringBuilder();
        for (Matcher token = TOKEN.matcher(REMARK.matcher(line).replaceFirst("")); token.find(); ) {
            shape.append(token.group(1) != null ? '9' : letterFor(token.group()));
            if (token.group(1) != null) {
                values.add(valueOf(token.group(1)));
            }
        }
        return switch (SHAPE.matcher(shape).matches()
                ? values.size() + shape.toString().replaceAll("[9nx]", "")
                : "") {
            case "1" -> new Sizes(Form.LONE, values.get(0), values.get(0), 1);
            case "1H" -> new Sizes(Form.HEIGHT, values.get(0), values.get(0), 1);
            case "1W" -> new Sizes(Form.WIDTH, values.get(0), values.get(0), 1);
            case "2" -> new Sizes(Form.PAIR, values.get(0), values.get(1), 1);
            case "2HW" -> new Sizes(Form.LABELLED, values.get(0), values.get(1), 1);
            case "2WH" -> new Sizes(Form.LABELLED, values.get(1), values.get(0), 1);
            case "3", "4" -> new Sizes(Form.LONG, values.get(0), values.get(1), 1);
            default -> NONE;
        };
    }

    boolean is(Form other) {
        return form == other;
    }

    /** Whether they give both the rows and the columns. */
    boolean isPair() {
        return form == Form.PAIR || form == Form.LABELLED || form == Form.LONG;
    }

    boolean hasCells() {
        return rows > 0 && cols > 0;
    }

    /** Whether this could be the first row below them. */
    boolean fits(Line row) {
        return hasCells() && row.isContent() && (row.mayHaveCells(cols) || row.mayHaveCells(rows));
    }

    private static boolean isSize(String line, int from, int to) {
        int at = from;
        while (at < to && Characters.isDigit(line.charAt(at))) {
            at++;
        }
        return at == to && to > from && to - from < 10 && line.charAt(from) != '0';
    }

    private static long valueOf(String digits) {
        return digits.length() > 12 ? HUGE : Long.parseLong(digits);
    }

    private static char letterFor(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "rows", "height", "h", "r" -> 'H';
            case "cols", "columns", "width", "w", "c" -> 'W';
            case "n", "m", "size" -> 'n';
            case "x", "×", "*", "by" -> 'x';
            default -> '?';
        };
    }
}
