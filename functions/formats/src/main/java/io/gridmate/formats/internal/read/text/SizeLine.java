package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.bytes.Characters;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line that holds nothing but one or two sizes, such as {@code 3 5}, {@code 3x5} or {@code height 3}. */
record SizeLine(Form form, long first, long second) {
    static final SizeLine NONE = new SizeLine(Form.NONE, 0, 0);
    private static final int LONGEST_LINE = 80;
    private static final long HUGE = 999_999_999_999L;

    /** A number, a word or a sign. A size may be padded, as in 05, but many digits after a zero are cells. */
    private static final Pattern TOKEN = Pattern.compile(
            "(0\\d{0,2}|[1-9]\\d*)(?!\\d)(?:\\.0(?!\\d))?|\\p{L}+|[^\\p{Z}\\p{Cc}\\p{Cf}\"'‘-„,;:=()\\[\\]]");

    /** The tokens in order: 9 is a number, H and W are its labels, n another name for it, and x means "by". */
    private static final Pattern SHAPE = Pattern.compile("[HWn]*9[HW]*(x?[HWn]*9[HW]*)?");

    private static final Pattern REMARK = Pattern.compile(" (#|//).*\\p{L}.*");

    enum Form {
        NONE,
        LONE,
        PAIR,
        HEIGHT,
        WIDTH,
        /** Both, in this order whatever the line's. */
        HEIGHT_AND_WIDTH
    }

    boolean isPresent() {
        return form != Form.NONE;
    }

    static SizeLine parse(String line) {
        int space = line.indexOf(' ');
        if (isSize(line, 0, space) && isSize(line, space + 1, line.length())) {
            // The contest's form, which nearly every header has, without the cost of the patterns.
            return new SizeLine(
                    Form.PAIR, Long.parseLong(line, 0, space, 10), Long.parseLong(line, space + 1, line.length(), 10));
        }
        long[] values = new long[2];
        int count = 0;
        StringBuilder shape = new StringBuilder();
        Matcher token = TOKEN.matcher(line.length() > LONGEST_LINE ? "" : line);
        while (token.find()
                && !(count == 2
                        && REMARK.matcher(line.substring(token.start() - 1)).matches())) {
            if (token.group(1) != null && count < 2) {
                values[count++] = token.group(1).length() > 12 ? HUGE : Long.parseLong(token.group(1));
            }
            shape.append(token.group(1) != null ? '9' : letterFor(token.group()));
        }
        if (!SHAPE.matcher(shape).matches()) {
            return NONE;
        }
        return switch (count
                + shape.toString().replace("9", "").replace("n", "").replace("x", "")) {
            case "1" -> new SizeLine(Form.LONE, values[0], 0);
            case "2" -> new SizeLine(Form.PAIR, values[0], values[1]);
            case "1H" -> new SizeLine(Form.HEIGHT, values[0], 0);
            case "1W" -> new SizeLine(Form.WIDTH, values[0], 0);
            case "2HW" -> new SizeLine(Form.HEIGHT_AND_WIDTH, values[0], values[1]);
            case "2WH" -> new SizeLine(Form.HEIGHT_AND_WIDTH, values[1], values[0]);
            default -> NONE;
        };
    }

    private static boolean isSize(String line, int from, int to) {
        int at = from;
        while (at < to && Characters.isDigit(line.charAt(at))) {
            at++;
        }
        return at == to && to > from && to - from < 10 && line.charAt(from) != '0';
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
