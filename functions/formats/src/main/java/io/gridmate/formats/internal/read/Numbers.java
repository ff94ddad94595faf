package io.gridmate.formats.internal.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A line that holds nothing but one or two sizes, such as {@code 3 5}, {@code 3x5} or {@code height 3}. */
record Numbers(Form form, long first, long second) {
    static final Numbers NONE = new Numbers(Form.NONE, 0, 0);

    private static final int LONGEST_LINE = 80;
    private static final long HUGE = 999_999_999_999L;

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

    static Numbers parse(String line) {
        if (line.length() > LONGEST_LINE) {
            return NONE;
        }
        long[] values = new long[2];
        int count = 0;
        List<Form> labels = new ArrayList<>();
        boolean numberDue = false;
        int at = 0;
        while (at < line.length() && !(count == 2 && isRemark(line, at))) {
            char symbol = line.charAt(at);
            int end = tokenEnd(line, at);
            // Sizes may be padded, as in 05, but many digits after a zero are cells.
            if (isDigit(symbol) && count < 2 && (symbol != '0' || end - at <= 3)) {
                values[count++] = valueOf(line, at, end);
                numberDue = false;
                end += line.startsWith(".0", end) && tokenEnd(line, end + 1) == end + 2 ? 2 : 0;
            } else if (!Characters.isPunctuation(symbol) && ":=()[]".indexOf(symbol) < 0) {
                switch (line.substring(at, end).toLowerCase(Locale.ROOT)) {
                    case "rows", "height", "h", "r" -> labels.add(Form.HEIGHT);
                    case "cols", "columns", "width", "w", "c" -> labels.add(Form.WIDTH);
                    case "n", "m", "size" -> numberDue = true;
                    case "x", "×", "*", "by" -> {
                        if (count != 1 || numberDue) {
                            return NONE;
                        }
                        numberDue = true;
                    }
                    default -> {
                        return NONE;
                    }
                }
            }
            at = end;
        }
        return count == 0 || numberDue ? NONE : labelled(values, count, labels);
    }

    private static Numbers labelled(long[] values, int count, List<Form> labels) {
        if (labels.isEmpty()) {
            return new Numbers(count == 1 ? Form.LONE : Form.PAIR, values[0], values[1]);
        } else if (labels.size() != count || (count == 2 && labels.get(0) == labels.get(1))) {
            return NONE;
        } else if (count == 1) {
            return new Numbers(labels.get(0), values[0], 0);
        }
        int height = labels.indexOf(Form.HEIGHT);
        return new Numbers(Form.HEIGHT_AND_WIDTH, values[height], values[1 - height]);
    }

    /** A comment after the numbers, as in {@code 3 5 # rows, columns}. */
    private static boolean isRemark(String line, int at) {
        return (line.startsWith(" #", at) || line.startsWith(" //", at))
                && line.chars().skip(at).anyMatch(Character::isLetter);
    }

    private static int tokenEnd(String line, int from) {
        char first = line.charAt(from);
        int end = from + 1;
        while (end < line.length()
                && (isDigit(first)
                        ? isDigit(line.charAt(end))
                        : Character.isLetter(first) && Character.isLetter(line.charAt(end)))) {
            end++;
        }
        return end;
    }

    private static long valueOf(String line, int from, int to) {
        long value = 0;
        for (int i = from; i < to; i++) {
            value = Math.min(HUGE, value * 10 + line.charAt(i) - '0');
        }
        return value;
    }

    static boolean isDigit(int symbol) {
        return symbol >= '0' && symbol <= '9';
    }
}
