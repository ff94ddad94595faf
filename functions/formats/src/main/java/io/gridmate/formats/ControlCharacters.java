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
        StringBuilder safe = new StringBuilder(0);
        int copied = 0;
        for (int i = 0; i < text.length(); i++) {
            if (includes(text.charAt(i))) {
                safe.append(text, copied, i).append("\\u").append(HexFormat.of().toHexDigits(text.charAt(i)));
                copied = i + 1;
            }
        }
        return copied == 0 ? text : safe.append(text, copied, text.length()).toString();
    }

    static boolean includes(int symbol) {
        return Character.isISOControl(symbol)
                || (symbol >= 0x202a && symbol <= 0x202e)
                || (symbol >= 0x2066 && symbol <= 0x2069);
    }
}
