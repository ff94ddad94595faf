package io.gridmate.formats.internal.read.json;

import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.cells.Symbols;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells JSON from other text by its first bytes. */
public final class JsonSignature {
    private static final int HEAD = 4096;
    private static final String COMMENTS = "(?:[\0- ]|(?://|```|# \\p{L})[^\r\n]*+|/\\*.*?\\*/)*+";
    private static final Pattern START = Pattern.compile(COMMENTS + "([\\[{])" + COMMENTS + "(.?)", Pattern.DOTALL);

    private JsonSignature() {}

    /** JSON starts with a bracket, after any comments; {@code [3, 5]} is a header and {@code [Level 1]} a title. */
    public static boolean matches(ByteWindow bytes, Symbols symbols) {
        Matcher start = START.matcher(bytes.head(HEAD));
        if (!start.lookingAt()) {
            return false;
        }
        char opener = start.group(1).charAt(0);
        return symbols.isStated(opener)
                ? start.group(2).equals("\"")
                : "\"'[]{}".contains(start.group(2)) || (opener == '{' && !symbols.takesAnySymbol());
    }
}
