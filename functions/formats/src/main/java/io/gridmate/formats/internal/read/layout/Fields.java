package io.gridmate.formats.internal.read.layout;

import io.gridmate.formats.internal.options.Values;
import io.gridmate.formats.internal.read.cells.Alphabet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Splits a line of a table into its fields. */
public final class Fields {
    /** Stands for any run of spaces, as between aligned columns. */
    public static final char SPACES = ' ';

    /** Where a line has several, the first wins: {@code 1,0;0,0} has decimal commas. */
    private static final String SEPARATORS = "|│┃║\t;,";

    private static final String PIPES = "|│┃║";
    private static final String[] ASCII =
            IntStream.range(0, 0x80).mapToObj(Character::toString).toArray(String[]::new);

    /** A number, a word, or a label such as {@code V1}, {@code 2:} or R's {@code [,3]}. */
    private static final Pattern LONG_VALUE =
            Pattern.compile("[-+]?\\d[\\d.]*(?:[eE][-+]?\\d+)?:?|\\p{L}[\\p{L}\\d_]*:?|\\[\\d*,\\d*]|\\.{3}|<NA>|-inf");

    private static final Pattern PRINTED_FLOAT = Pattern.compile("-?\\d+\\.0+(?:[eE][-+]\\d+)?");
    private static final Pattern R_LABELS = Pattern.compile("\\s*\\[(?:\\d+,|,\\d+)]\\s.*|\\s*\\[,1]");

    private Fields() {}

    /** The sign that parts the fields of a line, or {@link #SPACES}. One that an option names is a cell instead. */
    public static char separatorOf(String line, Alphabet alphabet) {
        if (line.indexOf(']') > 0 && R_LABELS.matcher(line).matches()) {
            return SPACES;
        }
        for (int at = 0; at < SEPARATORS.length(); at++) {
            char sign = SEPARATORS.charAt(at);
            if (line.indexOf(sign) >= 0 && !alphabet.states(String.valueOf(sign))) {
                return sign;
            }
        }
        return SPACES;
    }

    static boolean isPipe(char separator) {
        return PIPES.indexOf(separator) >= 0;
    }

    /** The fields of a line, without their quotes and the spaces round them. */
    public static List<String> split(String line, char separator) {
        return isOneSymbolEach(line, separator) ? symbolsBetweenSeparators(line) : splitAnyFields(line, separator);
    }

    /** Whether a line is like {@code 0,1,1} or {@code . # #}, as in most tables. */
    static boolean isOneSymbolEach(String line, char separator) {
        boolean matches = line.length() % 2 == 1;
        for (int at = 0; matches && at < line.length(); at += 2) {
            char symbol = line.charAt(at);
            matches = symbol > '"'
                    && symbol <= '~'
                    && symbol != '\''
                    && symbol != separator
                    && (at == 0 || line.charAt(at - 1) == separator);
        }
        return matches;
    }

    private static List<String> symbolsBetweenSeparators(String line) {
        String[] fields = new String[line.length() / 2 + 1];
        for (int at = 0; at < fields.length; at++) {
            fields[at] = ASCII[line.charAt(2 * at)];
        }
        return Arrays.asList(fields);
    }

    private static List<String> splitAnyFields(String line, char separator) {
        List<String> fields = new ArrayList<>();
        int at = skipSpaces(line, 0, separator);
        while (at < line.length() || (at == line.length() && separator != SPACES)) {
            int closingQuote = closingQuote(line, at, separator);
            int end = line.indexOf(separator, Math.max(at, closingQuote));
            end = end < 0 ? line.length() : end;
            fields.add(
                    closingQuote < 0 ? line.substring(at, end).stripTrailing() : line.substring(at + 1, closingQuote));
            at = skipSpaces(line, end + 1, separator);
        }
        return fields;
    }

    /** Where the quote closes that opens a field, or -1 if the field is not quoted. */
    private static int closingQuote(String line, int start, char separator) {
        if (start == line.length() || (line.charAt(start) != '"' && line.charAt(start) != '\'')) {
            return -1;
        }
        int quote = line.indexOf(line.charAt(start), start + 1);
        int next = skipSpaces(line, quote + 1, separator);
        boolean parted =
                separator == SPACES ? next > quote + 1 : next < line.length() && line.charAt(next) == separator;
        return quote > 0 && (next == line.length() || parted) ? quote : -1;
    }

    private static int skipSpaces(String line, int from, char separator) {
        int at = from;
        while (at < line.length() && (line.charAt(at) == ' ' || (line.charAt(at) == '\t' && separator != '\t'))) {
            at++;
        }
        return at;
    }

    /** Whether a field could be one value or label, and is not a run of cells such as {@code ##.} or {@code XX}. */
    public static boolean isValue(String field, Alphabet alphabet) {
        if (field.isEmpty() || Values.isOneSymbol(field) || alphabet.states(Values.canonical(field))) {
            return true;
        }
        boolean runOfCells = field.codePoints().allMatch(symbol -> alphabet.knows(Character.toString(symbol)));
        boolean decimal = field.indexOf('.') > 0 && Values.isNumber(field);
        return LONG_VALUE.matcher(field).matches() && (decimal || !runOfCells || field.startsWith("."));
    }

    /** Whether a text that stands alone is one cell, and not a whole row. */
    public static boolean isOneCell(String text, Alphabet alphabet) {
        if (text.isEmpty() || Values.isOneSymbol(text) || Values.isTruth(text)) {
            return true;
        } else if (text.length() > Values.LONGEST || alphabet.hasTwoSenses()) {
            return false;
        }
        boolean likeStated = alphabet.namesWord()
                ? isValue(text, alphabet)
                : alphabet.namesNumber() && PRINTED_FLOAT.matcher(text).matches();
        return likeStated || alphabet.states(Values.canonical(text));
    }

    /** The inside of a line such as {@code [1, 0],} that is one list, unless its bracket is a cell. */
    public static Optional<String> insideList(String line, Alphabet alphabet) {
        String text = line.strip();
        int kind = text.isEmpty() ? -1 : "[({".indexOf(text.charAt(0));
        if (kind < 0 || alphabet.states(text.substring(0, 1))) {
            return Optional.empty();
        }
        int close = text.indexOf("])}".charAt(kind));
        boolean whole = close > 0 && text.substring(close + 1).matches(" ?[,;]?");
        return whole ? Optional.of(text.substring(1, close)) : Optional.empty();
    }
}
