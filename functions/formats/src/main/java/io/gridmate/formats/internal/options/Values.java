package io.gridmate.formats.internal.options;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a cell can hold: one symbol, a number in any spelling, or a word. */
public final class Values {
    /** The most characters in a value. */
    public static final int LONGEST = 64;

    /** Many digits after a zero are a row of cells, not a number. */
    private static final String NUMBER_FORM = "[-+]?(?:0|[1-9]\\d{0,18})(?:[.,]\\d{0,40})?(?:[eE][-+]?\\d{1,3})?";

    private static final Pattern NUMBER = Pattern.compile(NUMBER_FORM);
    private static final Pattern WORD = Pattern.compile("\\p{L}{2,64}");
    private static final Pattern TRUTH = Pattern.compile("(?i)true|false|yes|no");
    private static final Pattern MISSING = Pattern.compile("(?i)nan|na|<na>|#?n/a|none|null|nil|-?inf|\\.{3}");

    private Values() {}

    public static boolean isOneSymbol(String value) {
        return value.length() == 1 || (value.length() <= 3 && symbolsOf(value).size() == 1);
    }

    /** A text's symbols, without the variation selectors that only choose the look of an emoji. */
    public static List<String> symbolsOf(String text) {
        return text.codePoints()
                .filter(symbol -> symbol != 0xFE0E && symbol != 0xFE0F)
                .mapToObj(Character::toString)
                .toList();
    }

    public static boolean isNumber(String value) {
        return NUMBER.matcher(value).matches();
    }

    public static boolean isWord(String value) {
        return WORD.matcher(value).matches() && !isMissing(value);
    }

    public static boolean isTruth(String value) {
        return TRUTH.matcher(value).matches();
    }

    /** Whether programs print this where they have no value, or have left some out. */
    public static boolean isMissing(String value) {
        return MISSING.matcher(value).matches();
    }

    /** The one spelling that {@code 1}, {@code 1.0} and {@code 1.0e+00} share, as do {@code TRUE} and {@code True}. */
    public static String canonical(String value) {
        if (isOneSymbol(value)) {
            return value.length() == 1 ? value : symbolsOf(value).get(0);
        }
        return isNumber(value)
                ? new BigDecimal(value.replace(',', '.')).stripTrailingZeros().toPlainString()
                : value.toLowerCase(Locale.ROOT);
    }
}
