package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.cells.Symbols;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells writing from a row with unknown symbols in it, for a line that is not all cells. */
record LineClassifier(String raw, String text, Symbols symbols) {
    private static final String COINS = "AaBb";
    private static final Pattern MARKED_COMMENT = Pattern.compile("(?s)```.*|(?i:sep=).*|type octile");
    private static final Pattern SLASH_COMMENT = Pattern.compile("(?s)//.*|/\\*.*\\*/");
    private static final Pattern LETTERS = Pattern.compile("[\\p{L}\\xA1-\\xFF]{3,}");
    private static final Pattern RULE = Pattern.compile("([-=*_~])\\1{2,}+");

    /** What marks words as a comment. Hashes do, unless they are a wall with letters in it. */
    private static final Pattern WORDS_COMMENT = Pattern.compile("(?s)(%|-- |#+ ).*|#+[^#]* [^#]*");

    Line.Kind kind(int width, int familiar) {
        if (matches(MARKED_COMMENT) || (matches(SLASH_COMMENT) && !symbols.isStated('/'))) {
            return Line.Kind.COMMENT;
        }
        boolean mostlyCells = 2 * familiar >= width;
        if (LETTERS.matcher(text).results().anyMatch(run -> isWord(run.group()))) {
            if (isMostlyCellFields()) {
                return Line.Kind.ROW;
            } else if (raw.strip().startsWith(";") || matches(WORDS_COMMENT)) {
                return Line.Kind.COMMENT;
            } else if (count(" :") > 0 && 2 * count(".#@") < width) {
                return Line.Kind.PROSE;
            } else if (!mostlyCells || count(".#@") == 0) {
                return Line.Kind.WORD;
            }
        }
        long coins = symbols.statesAnyOf(COINS) ? 0 : count(COINS);
        if (2 * coins >= width && coins > familiar) {
            return Line.Kind.COINS;
        } else if (mostlyCells && (familiar > 1 || text.contains("."))) {
            return Line.Kind.ROW;
        }
        return matches(RULE) ? Line.Kind.RULE : Line.Kind.UNCLEAR;
    }

    /** A spreadsheet's row with a word in one field, such as {@code #NAME?}, is still a row. */
    private boolean isMostlyCellFields() {
        List<String> fields = List.of(text.split("[ \t,;\"]+", -1));
        long cells = fields.stream()
                .filter(field -> field.length() == 1 && symbols.isFamiliar(field.charAt(0)))
                .count();
        return count(" ") == 0 ? 2 * cells >= fields.size() : fields.contains(".") && 2 * cells > fields.size();
    }

    /** A word has three different letters. Two are no cells, or one if it is capitalised, as "Box" is. */
    private boolean isWord(String run) {
        int[] letters = run.chars().distinct().toArray();
        long foreign = IntStream.of(letters)
                .filter(c -> !symbols.isFamiliar(c) && COINS.indexOf(c) < 0)
                .count();
        return letters.length >= 3 && foreign >= (isCapitalised(letters) ? 1 : 2);
    }

    private static boolean isCapitalised(int[] word) {
        return Character.isUpperCase(word[0]) && Character.isLowerCase(word[1]) && Character.isLowerCase(word[2]);
    }

    private boolean matches(Pattern pattern) {
        return pattern.matcher(text).matches();
    }

    private long count(String wanted) {
        return text.chars().filter(symbol -> wanted.indexOf(symbol) >= 0).count();
    }
}
