package io.gridmate.formats.internal.read;

import java.util.StringTokenizer;

/** Tells writing from a row with unknown symbols in it, for a line that is not all cells. */
final class Wording {
    private static final String COINS = "AaBb";

    private final String raw;
    private final String text;
    private final Symbols symbols;

    Wording(String raw, String text, Symbols symbols) {
        this.raw = raw.strip();
        this.text = text;
        this.symbols = symbols;
    }

    Line.Kind kind(int width, int familiar) {
        if (isMarkedComment()) {
            return Line.Kind.COMMENT;
        }
        boolean mostlyCells = 2 * familiar >= width;
        if (hasWord()) {
            if (isMostlyCellFields()) {
                return Line.Kind.ROW;
            } else if (raw.startsWith(";") || text.startsWith("%") || text.startsWith("-- ") || isHashComment()) {
                return Line.Kind.COMMENT;
            } else if (count(" :") > 0 && 2 * count(".#@") < width) {
                return Line.Kind.PROSE;
            } else if (!mostlyCells || count(".#@") == 0) {
                return Line.Kind.WORD;
            }
        }
        int coins = symbols.statesAnyOf(COINS) ? 0 : count(COINS);
        if (2 * coins >= width && coins > familiar) {
            return Line.Kind.COINS;
        } else if (mostlyCells && (familiar > 1 || text.contains("."))) {
            return Line.Kind.ROW;
        }
        boolean drawn = width >= 3 && "-=*_~".contains(text.substring(0, 1)) && count(text.substring(0, 1)) == width;
        return drawn ? Line.Kind.RULE : Line.Kind.UNCLEAR;
    }

    private boolean isMarkedComment() {
        boolean slashes = text.startsWith("//") || (text.startsWith("/*") && text.endsWith("*/"));
        return (slashes && !symbols.isStated('/'))
                || text.startsWith("```")
                || text.regionMatches(true, 0, "sep=", 0, 4)
                || text.equals("type octile");
    }

    /** A spreadsheet's row with a word in one field, such as {@code #NAME?}, is still a row. */
    private boolean isMostlyCellFields() {
        int fields = 0;
        int cells = 0;
        boolean dot = false;
        for (StringTokenizer tokens = new StringTokenizer(text, " \t,;\""); tokens.hasMoreTokens(); fields++) {
            String field = tokens.nextToken();
            cells += field.length() == 1 && symbols.isFamiliar(field.charAt(0)) ? 1 : 0;
            dot |= field.equals(".");
        }
        return count(" ") == 0 ? 2 * cells >= fields : dot && 2 * cells > fields;
    }

    /** Hashes and then writing, as opposed to a wall with letters in it. */
    private boolean isHashComment() {
        int hashes = 0;
        while (hashes < text.length() && text.charAt(hashes) == '#') {
            hashes++;
        }
        boolean spaced = text.startsWith(" ", hashes) || (count(" ") > 0 && count("#") == hashes);
        return hashes > 0 && spaced;
    }

    /** A word has three different letters in a row. Two are no cells, or one if it is capitalised, as "Box" is. */
    private boolean hasWord() {
        StringBuilder letters = new StringBuilder();
        int foreign = 0;
        for (int at = 0; at < text.length(); at++) {
            char symbol = text.charAt(at);
            if (!Character.isLetter(symbol) && (symbol <= 0xA0 || symbol > 0xFF)) {
                letters.setLength(0);
                foreign = 0;
            } else if (letters.indexOf(String.valueOf(symbol)) < 0) {
                letters.append(symbol);
                foreign += symbols.isFamiliar(symbol) || COINS.indexOf(symbol) >= 0 ? 0 : 1;
                if (letters.length() >= 3 && foreign >= (isCapitalised(letters) ? 1 : 2)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isCapitalised(CharSequence word) {
        return Character.isUpperCase(word.charAt(0))
                && Character.isLowerCase(word.charAt(1))
                && Character.isLowerCase(word.charAt(2));
    }

    private int count(String wanted) {
        int count = 0;
        for (int at = 0; at < text.length(); at++) {
            count += wanted.indexOf(text.charAt(at)) >= 0 ? 1 : 0;
        }
        return count;
    }
}
