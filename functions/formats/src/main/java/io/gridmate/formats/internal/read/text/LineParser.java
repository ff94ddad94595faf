package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.cells.Symbols;
import io.gridmate.formats.internal.read.cells.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Cuts a line into its values, and tells writing from a row with unknown symbols in it. */
record LineParser(Symbols symbols) {
    private static final String COINS = "AaBb";
    private static final Pattern LETTERS = Pattern.compile("[\\p{L}\\xA1-\\xFF]{3,}");
    private static final Pattern DATE = Pattern.compile("[12]\\d{3}-[01]\\d-[0-3]\\d([ T].*)?");
    private static final Pattern RULE = Pattern.compile("([-=*_~])\\1{2,}+");
    private static final Pattern FLOAT = Pattern.compile("-?\\d\\.0+(e[-+]\\d+)?|-\\d");
    private static final Pattern MARKED_COMMENT =
            Pattern.compile("(?s)```.*|//.*|/\\*.*\\*/|(?i:sep=).*|type octile|\\p{L} =");

    /** What marks words as a comment. Hashes do, unless they are a wall with letters in it. */
    private static final Pattern WORDS_COMMENT = Pattern.compile("(?s)(%|-- |#+ ).*|#+[^#]* [^#]*");

    Line parse(String margin, String raw, boolean whole) {
        int width = 0;
        int familiar = 0;
        for (int at = 0; at < raw.length(); at += Character.charCount(raw.codePointAt(at))) {
            int symbol = raw.codePointAt(at);
            if (!isPadding(symbol) && !Characters.isSelector(symbol)) {
                width++;
                familiar += symbols.isFamiliar(symbol) ? 1 : 0;
            }
        }
        String text = trim(raw);
        int separator = separatorOf(raw);
        List<String> values = split(text, text.indexOf(separator) >= 0 ? separator : ' ', whole);
        Sizes sizes = whole ? Sizes.parse(text) : Sizes.NONE;
        boolean sized = sizes.span() > 0 && !sizes.is(Sizes.Form.LONG) && !text.contains(".");
        if ((width > values.size() || (width > 0 && symbols.namesValues())) && areLong(values, sized)) {
            familiar = (int) values.stream().filter(symbols::isFamiliar).count();
            Line.Kind kind = familiar == values.size() || !(sizes.is(Sizes.Form.PAIR) || text.matches("[\\d\\s-]+"))
                    ? Line.Kind.ROW
                    : Line.Kind.UNCLEAR;
            return new Line(kind, margin, raw, whole, text, separator, values, true, values.size(), familiar, sizes);
        }
        Line.Kind kind = width == 0 ? Line.Kind.BLANK : familiar == width ? Line.Kind.ROW : Line.Kind.UNCLEAR;
        kind = kind == Line.Kind.UNCLEAR && !sized ? kindOf(raw, text, width, familiar) : kind;
        return new Line(kind, margin, raw, whole, text, separator, values, false, width, familiar, sizes);
    }

    /** Whether the symbol is no part of a value at either of its ends. */
    boolean isPadding(int symbol) {
        return symbol == ' ' || symbols.isPunctuation(symbol);
    }

    String trim(String field) {
        int from = 0;
        int to = field.length();
        while (from < to && isPadding(field.charAt(from))) {
            from++;
        }
        while (from < to && isPadding(field.charAt(to - 1))) {
            to--;
        }
        return field.substring(from, to);
    }

    /** A semicolon goes before a comma, which may then be a decimal one, and a tab may only indent. */
    private int separatorOf(String raw) {
        return ";,\t"
                .chars()
                .filter(c -> raw.indexOf(c) >= 0 && symbols.isPunctuation(c))
                .findFirst()
                .orElse(Line.NO_SEPARATOR);
    }

    /** Leaves out a last value that was cut off. */
    private List<String> split(String text, int delimiter, boolean whole) {
        List<String> values = new ArrayList<>();
        for (int from = 0, at = 0; at <= text.length(); at++) {
            boolean ends = at == text.length()
                    ? whole || values.size() < 2
                    : text.charAt(at) == delimiter || (delimiter == ' ' && isPadding(text.charAt(at)));
            if (ends && (at > from || delimiter != ' ')) {
                values.add(trim(text.substring(from, at)));
            }
            from = ends ? at + 1 : from;
        }
        return values;
    }

    /** Whether these are numbers, truth values or named words. Sizes are not, unless an option names one. */
    private boolean areLong(List<String> values, boolean sized) {
        if (sized && !symbols.statesAnything()) {
            return false;
        }
        Set<String> filled = new HashSet<>(values);
        filled.remove("");
        boolean named = filled.stream().anyMatch(value -> !Values.isOneSymbol(value) && symbols.isFamiliar(value));
        if (values.size() == 1) {
            String value = values.get(0);
            boolean word =
                    named || Values.isPrinted(value) || (value.matches("\\p{Ll}{2,}") && symbols.meaning(value) != 0);
            return symbols.namesValues() ? word : FLOAT.matcher(value).matches() && !symbols.statesAnyOf(".-");
        } else if (filled.stream().allMatch(Values::isPrinted)) {
            return named || !sized;
        }
        boolean repeated = filled.size() == 1
                && values.stream().filter(filled::contains).count() > (symbols.namesValues() ? 1 : 2);
        return (named || repeated)
                && filled.stream().allMatch(value -> Values.isPrinted(value) || value.matches("\\p{L}{2,}"));
    }

    private Line.Kind kindOf(String raw, String text, int width, int familiar) {
        boolean mostlyCells = 2 * familiar >= width;
        if (MARKED_COMMENT.matcher(text).matches() && !(text.startsWith("/") && symbols.isStated('/'))) {
            return Line.Kind.COMMENT;
        } else if (DATE.matcher(text).matches()) {
            return Line.Kind.PROSE;
        } else if (LETTERS.matcher(text).results().anyMatch(run -> isWord(run.group()))) {
            if (isMostlyCellFields(text)) {
                return Line.Kind.ROW;
            } else if (raw.strip().startsWith(";")
                    || WORDS_COMMENT.matcher(text).matches()) {
                return Line.Kind.COMMENT;
            } else if (count(text, " :") > 0 && 2 * count(text, ".#@") < width) {
                return Line.Kind.PROSE;
            } else if (!mostlyCells || count(text, ".#@") == 0) {
                return Line.Kind.WORD;
            }
        }
        long coins = symbols.statesAnyOf(COINS) ? 0 : count(text, COINS);
        if (2 * coins >= width && coins > familiar) {
            return Line.Kind.COINS;
        } else if (mostlyCells && (familiar > 1 || text.contains("."))) {
            return Line.Kind.ROW;
        }
        return RULE.matcher(text).matches() ? Line.Kind.RULE : Line.Kind.UNCLEAR;
    }

    /** A spreadsheet's row with a word in one field, such as {@code #NAME?}, is still a row. */
    private boolean isMostlyCellFields(String text) {
        List<String> fields = List.of(text.split("[ \t,;\"]+", -1));
        long cells = fields.stream()
                .filter(field -> field.length() == 1 && symbols.isFamiliar(field))
                .count();
        return text.contains(" ")
                ? (fields.contains(".") || cells > 2) && 2 * cells > fields.size()
                : 2 * cells >= fields.size();
    }

    /** A word has three different letters. Two are no cells, or one if it is capitalised, as "Box" is. */
    private boolean isWord(String run) {
        String letters = run.chars().distinct().mapToObj(Character::toString).collect(Collectors.joining());
        long foreign = letters.chars()
                .filter(c -> !symbols.isFamiliar(c) && COINS.indexOf(c) < 0)
                .count();
        return letters.length() >= 3 && foreign >= (letters.matches("\\p{Lu}\\p{Ll}{2}.*") ? 1 : 2);
    }

    private static long count(String text, String wanted) {
        return text.chars().filter(symbol -> wanted.indexOf(symbol) >= 0).count();
    }
}
