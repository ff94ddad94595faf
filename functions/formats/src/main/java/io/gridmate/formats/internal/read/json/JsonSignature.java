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

    /** Room for two long rows. */
    private static final int LONG_HEAD = 1 << 18;

    /** Lists in lists, whose first cell is not in double quotes. They are JSON if the first row and its end are. */
    private static final Pattern NESTED_CELLS = Pattern.compile("\\[\\s*+(?:\\[\\s*+)++[^\"{\\]/]");

    private static final Pattern JSON_CELLS = Pattern.compile(
            "[\\[\\s]++(?:(?:-?\\d++(?:\\.\\d++)?(?:[eE][-+]?\\d++)?|true|false|null|'[^']*+')\\s*+(?:,\\s*+|(?=])))++]\\s*+[,\\]]");

    /** An array as C writes it. */
    private static final Pattern BRACED_CELLS = Pattern.compile("\\{[{\\s]*+(?:-?\\d|'.'\\s*+[,}])");

    private static final Pattern ROWS_OF_SYMBOLS =
            twoLists("[ -~]|[\\xC2-\\xF4][\\x80-\\xBF]++(?:\\xEF\\xB8[\\x8E\\x8F])?");
    private static final Pattern ROWS_OF_WORDS = twoLists("[^'\"]++");

    private JsonSignature() {}

    /** Two lines that are each a list of quoted cells, as a loop prints them. As JSON, each would be a board of one column. */
    private static Pattern twoLists(String cell) {
        String list = "\\[((?:\\s*+['\"](?:" + cell + ")['\"]\\s*+,?)++)]";
        return Pattern.compile(list + ",?[ \\t]*+[\\r\\n]\\s*+" + list);
    }

    /** JSON starts with a bracket, after any comments; {@code [3, 5]} is a header and {@code [Level 1]} a title. */
    public static boolean matches(ByteWindow bytes, Symbols symbols) {
        int first = bytes.peek(0);
        if ((first > ' ' && "[{/`#".indexOf(first) < 0) || bytes.has(0, "##") || bytes.has(0, "#.")) {
            return false;
        } else if (bytes.has(0, "{\"")) {
            return true;
        }
        Matcher start = START.matcher(bytes.head(HEAD));
        if (!start.lookingAt()) {
            return false;
        }
        char opener = start.group(1).charAt(0);
        boolean json = symbols.isStated(opener)
                ? start.group(2).equals("\"")
                : "\"'[]{}".contains(start.group(2)) || (opener == '{' && !symbols.takesAnySymbol());
        return json && !isPrintedTable(bytes.head(LONG_HEAD).substring(start.start(1)), symbols);
    }

    private static boolean isPrintedTable(String head, Symbols symbols) {
        Matcher json = JSON_CELLS.matcher(head);
        if (NESTED_CELLS.matcher(head).lookingAt()) {
            return !json.lookingAt() && !json.hitEnd();
        }
        Matcher rows = (symbols.namesValues() ? ROWS_OF_WORDS : ROWS_OF_SYMBOLS).matcher(head);
        return BRACED_CELLS.matcher(head).lookingAt()
                || (rows.lookingAt()
                        && (head.indexOf('\'') >= 0
                                || rows.group(1).split(",", -1).length
                                        == rows.group(2).split(",", -1).length));
    }
}
