package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.cells.Symbols;
import io.gridmate.formats.internal.read.cells.Values;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells writing from a row with unknown symbols in it, for a line that is not all cells. */
record LineClassifier(String raw, String text, Symbols symbols) {
    private static final String COINS = "AaBb";
    private static final Pattern MARKED_COMMENT = Pattern.compile("(?s)```.*|(?i:sep=).*|type octile|\\p{L} =");
    private static final Pattern SLASH_COMMENT = Pattern.compile("(?s)//.*|/\\*.*\\*/");
    private static final Pattern LETTERS = Pattern.compile("[\\p{L}\\xA1-\\xFF]{3,}");
    private static final Pattern RULE = Pattern.compile("([-=*_~])\\1{2,}+");

    private static final Pattern FLOAT = Pattern.compile("-?\\d\\.0+(e[-+]\\d+)?|-\\d");
    private static final Pattern LEGEND = Pattern.compile(
            "(?:\\S['\"]?\\s*[=:]|\\S{1,5}\\s+(?:[-–=:]|[-=]>|is|means)\\s|\\S{1,5}:\\s)\\s*\\p{L}\\p{Ll}{2}.*"
                    + "|[^\\p{L}\\d]['\"]? +\\p{Ll}{3,}( \\p{Ll}+)?|[\\p{Lu}\\d] +\\p{Ll}{4,}"
                    + "|\\p{L}\\p{Ll}{2,}\\s*[=:]\\s*['\"]?[^\\p{L}\\s]");

    /** What marks words as a comment. Hashes do, unless they are a wall with letters in it. */
    private static final Pattern WORDS_COMMENT = Pattern.compile("(?s)(%|-- |#+ ).*|#+[^#]* [^#]*");

    /** Whether these are numbers, truth values or named words. Two sizes are not, unless an option says so. */
    boolean hasLongValues(List<String> values, SizeLine numbers) {
        if (numbers.isPresent() && !text.contains(".") && !symbols.statesAnything()) {
            return false;
        } else if (values.size() == 1) {
            return (FLOAT.matcher(text).matches() && !symbols.statesAnyOf(".-"))
                    || (symbols.namesValues()
                            && (Values.isPrinted(text)
                                    || (text.length() > 1 && symbols.isFamiliar(text))
                                    || (text.matches("\\p{Ll}{2,}") && symbols.meaning(text) != 0)));
        }
        Set<String> filled = new HashSet<>(values);
        filled.remove("");
        boolean named = filled.stream().anyMatch(value -> !Values.isOneSymbol(value) && symbols.isFamiliar(value));
        boolean repeated = filled.size() == 1
                && Collections.frequency(values, filled.iterator().next()) > (symbols.namesValues() ? 1 : 2);
        if (filled.stream().allMatch(Values::isPrinted)) {
            return named || !numbers.isPresent() || text.contains(".");
        }
        return (named || repeated)
                && filled.stream().allMatch(value -> Values.isPrinted(value) || value.matches("\\p{L}{2,}"));
    }

    /** Whether the line explains a symbol, as {@code # = wall} and {@code . free} do. */
    static boolean isLegend(Line line) {
        return !line.isPlain()
                && !line.longValues()
                && LEGEND.matcher(line.text()).matches();
    }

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
