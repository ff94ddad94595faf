package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.cells.Symbols;
import java.util.ArrayList;
import java.util.List;

/** Cuts a line into a table's fields. */
final class Fields {
    private Fields() {}

    /** Whether the symbol is no part of a value at either of its ends. */
    static boolean isPadding(int symbol, Symbols symbols) {
        return symbol == ' ' || symbols.isPunctuation(symbol);
    }

    static String trim(String field, Symbols symbols) {
        int from = 0;
        int to = field.length();
        while (from < to && isPadding(field.charAt(from), symbols)) {
            from++;
        }
        while (from < to && isPadding(field.charAt(to - 1), symbols)) {
            to--;
        }
        return field.substring(from, to);
    }

    /** A semicolon goes before a comma, which may then be a decimal one, and a tab may only indent. */
    static int separatorOf(String raw, Symbols symbols) {
        for (char separator : new char[] {';', ',', '\t'}) {
            if (raw.indexOf(separator) >= 0 && symbols.isPunctuation(separator)) {
                return separator;
            }
        }
        return Line.NO_SEPARATOR;
    }

    /** What parts the values of a trimmed line: its separator, or a space for any blanks. */
    static int delimiterOf(String text, int separator) {
        return text.indexOf(separator) >= 0 ? separator : ' ';
    }

    /** The values of a trimmed line, without a last one that was cut off. */
    static List<String> split(String text, int separator, boolean whole, Symbols symbols) {
        int delimiter = delimiterOf(text, separator);
        List<String> values = new ArrayList<>();
        for (int from = 0, at = 0; at <= text.length(); at++) {
            if (at == text.length()
                    ? whole || values.size() < 2
                    : delimiter == ' ' ? isPadding(text.charAt(at), symbols) : text.charAt(at) == delimiter) {
                if (at > from || delimiter != ' ') {
                    values.add(trim(text.substring(from, at), symbols));
                }
                from = at + 1;
            }
        }
        return values;
    }
}
