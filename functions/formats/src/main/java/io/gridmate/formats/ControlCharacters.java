package io.gridmate.formats;

import java.util.HexFormat;

/**
 * Keeps users' text from steering a terminal, on which any output may end up. The control characters are those of ASCII,
 * DEL, the C1 range, and those that change the direction of text.
 */
public final class ControlCharacters {
    private ControlCharacters() {}

    /** The text with each control character spelled as in JSON, so that a line of JSON keeps its meaning. */
    public static String escape(String text) {
        if (!occurIn(text)) {
            return text;
        }
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char symbol = text.charAt(i);
            if (includes(symbol)) {
                safe.append("\\u").append(HexFormat.of().toHexDigits(symbol));
            } else {
                safe.append(symbol);
            }
        }
        return safe.toString();
    }

    private static boolean occurIn(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (includes(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    static boolean includes(int symbol) {
        return Character.isISOControl(symbol)
                || (symbol >= 0x202a && symbol <= 0x202e)
                || (symbol >= 0x2066 && symbol <= 0x2069);
    }
}
