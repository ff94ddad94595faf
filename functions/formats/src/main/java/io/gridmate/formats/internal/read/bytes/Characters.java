package io.gridmate.formats.internal.read.bytes;

import java.util.Locale;

/** The characters that may stand around cells without being cells. */
public final class Characters {
    /** What a decoder leaves for bytes that it cannot read. */
    public static final char REPLACEMENT = 0xFFFD;

    private Characters() {}

    /** Spaces of every kind, control characters, and the byte-order marks left inside joined files. */
    public static boolean isBlank(int symbol) {

        if (symbol < 0x7F) {
            return symbol >= 0 && symbol <= ' ';
        }
        return symbol <= 0xA0 || Character.isSpaceChar(symbol) || Character.getType(symbol) == Character.FORMAT;
    }

    public static boolean isDigit(int symbol) {
        return symbol >= '0' && symbol <= '9';
    }

    public static boolean isQuote(int symbol) {

        return symbol == '"' || symbol == '\'' || (symbol >= 0x2018 && symbol <= 0x201E);
    }

    public static boolean isPunctuation(int symbol) {
        return isBlank(symbol) || isQuote(symbol) || symbol == ',' || symbol == ';';
    }

    /** A variation selector, which picks the look of the emoji before it and takes no room. */
    public static boolean isSelector(int symbol) {
        return symbol == 0xFE0E || symbol == 0xFE0F;
    }

    /** A symbol as a message shows it. */
    public static String describe(int symbol) {
        if (symbol == ' ') {
            return "a space";
        } else if (symbol == REPLACEMENT) {
            return "a byte that is not UTF-8";
        } else if (isBlank(symbol) || Character.getType(symbol) == Character.SURROGATE) {
            return String.format(Locale.ROOT, "U+%04X", symbol);
        }
        return "'" + Character.toString(symbol) + "'";
    }
}
