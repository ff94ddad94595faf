package io.gridmate.formats.internal.read.cells;

import io.gridmate.formats.internal.read.bytes.Characters;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a table's field can hold: one symbol, a number in any spelling, or a word. */
public final class Values {
    /** The most characters in a value. */
    public static final int LONGEST = 64;

    /** Many digits after a zero are a row of cells, not a number. */
    private static final String NUMBER = "[-+]?(?:0|[1-9]\\d{0,18})(?:[.,]\\d{0,40})?(?:[eE][-+]?\\d{1,3})?";

    private static final String TRUTH = "(?i:true|false|yes|no)";
    private static final String MISSING = "(?i:nan|na|<na>|#?n/a|none|null|nil|-?inf)";
    private static final Pattern IS_NUMBER = Pattern.compile(NUMBER);
    private static final Pattern IS_MISSING = Pattern.compile(MISSING);
    private static final Pattern IS_PRINTED = Pattern.compile(NUMBER + "|" + TRUTH + "|" + MISSING);
    private static final Pattern IS_NAMED = Pattern.compile("-?(0|[1-9]\\d{0,18})(\\.\\d{1,40})?|\\p{L}+");

    /** As a list of symbols these would make no sense: a truth value, a sign, a fraction, or a symbol given twice. */
    private static final Pattern IS_NO_SYMBOL_LIST =
            Pattern.compile(TRUTH + "|-.*|.*\\..*|\\d*(\\d)\\d*\\1\\d*|(?=.{4}).*(.).*\\2.*");

    private Values() {}

    public static boolean isOneSymbol(String value) {
        return value.length() == 1
                || (value.length() <= 3
                        && value.codePoints()
                                        .filter(c -> !Characters.isSelector(c))
                                        .count()
                                == 1);
    }

    public static boolean isNumber(String value) {
        return IS_NUMBER.matcher(value).matches();
    }

    /** Whether this is what programs print for a number, a truth value or a missing value. */
    public static boolean isPrinted(String value) {
        return IS_PRINTED.matcher(value).matches();
    }

    static boolean isWord(String value) {
        return value.codePoints().allMatch(Character::isLetter)
                && !IS_MISSING.matcher(value).matches();
    }

    /** The one spelling that {@code 1}, {@code 1.0} and {@code 1.0e+00} share, as do {@code TRUE} and {@code True}. */
    static String canonical(String value) {
        if (isOneSymbol(value)) {
            return value;
        }
        return isNumber(value)
                ? new BigDecimal(value.replace(',', '.')).stripTrailingZeros().toPlainString()
                : value.toLowerCase(Locale.ROOT);
    }

    /** The values that an option names if it is a number or a word, or several with commas between. */
    static List<String> namedBy(String option) {
        List<String> values = List.of(option.split(",", -1));
        boolean named = option.length() > 1 && values.stream().allMatch(IS_NAMED.asMatchPredicate());
        return named ? values.stream().map(Values::canonical).toList() : List.of();
    }

    /** Whether an option can only mean whole values, given the option for the other kind of cell. */
    static boolean namesOnlyValues(String option, String other) {
        List<String> values = namedBy(option);
        if (values.size() != 1) {
            return !values.stream().allMatch(Values::isOneSymbol);
        }
        boolean overlaps = option.chars().anyMatch(symbol -> other.indexOf(symbol) >= 0);
        return IS_NO_SYMBOL_LIST.matcher(option).matches() || (overlaps && (isNumber(option) || option.length() > 2));
    }
}
