package io.gridmate.formats.internal.read;

import java.util.Locale;

/** The characters that may stand around cells without being cells. */
final class Characters {
    /** What a decoder leaves for bytes that it cannot read. */
    static final char REPLACEMENT = 0xFFFD;

    private Characters() {}

    /** Spaces of every kind, control characters, and the byte-order marks left inside joined files. */
    static boolean isBlank(int symbol) {
        int plain = symbol & ~Text.LEGACY;
        if (plain < 0x7F) {
            return plain >= 0 && plain <= ' ';
        }
        return plain <= 0xA0 || Character.isSpaceChar(plain) || Character.getType(plain) == Character.FORMAT;
    }

    static boolean isQuote(int symbol) {
        int plain = symbol & ~Text.LEGACY;
        return plain == '"' || plain == '\'' || (plain >= 0x2018 && plain <= 0x201E);
    }

    static boolean isPunctuation(int symbol) {
        return isBlank(symbol) || isQuote(symbol) || symbol == ',' || symbol == ';';
    }

    /** A variation selector, which picks the look of the emoji before it and takes no room. */
    static boolean isSelector(int symbol) {
        return symbol == 0xFE0E || symbol == 0xFE0F;
    }

    /** A symbol as a message shows it. */
    static String describe(int symbol) {
        if (symbol == ' ') {
            return "a space";
        } else if (symbol >= Text.LEGACY || symbol == REPLACEMENT) {
            return "a byte that is not UTF-8";
        } else if (isBlank(symbol) || Character.getType(symbol) == Character.SURROGATE) {
            return String.format(Locale.ROOT, "U+%04X", symbol);
        }
        return "'" + Character.toString(symbol) + "'";
    }
}
