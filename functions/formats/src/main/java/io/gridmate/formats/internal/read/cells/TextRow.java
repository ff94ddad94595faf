package io.gridmate.formats.internal.read.cells;

import io.gridmate.formats.internal.options.Values;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The text of one row of a board, and the line of the file that it stands on. */
public record TextRow(long line, String text) {
    /** The spaces that all rows start with. */
    public static int indentation(List<TextRow> rows) {
        return rows.stream()
                .filter(row -> !row.text.isBlank())
                .mapToInt(row -> row.text.length() - row.text.stripLeading().length())
                .min()
                .orElse(0);
    }

    public TextRow with(String newText) {
        return new TextRow(line, newText);
    }

    public TextRow from(int index) {
        return with(text.substring(Math.min(index, text.length())));
    }

    public TextRow trimmedAtEnd() {
        return with(text.stripTrailing());
    }

    public TextRow everySecond(int from) {
        List<String> symbols = Values.symbolsOf(text);
        return with(IntStream.iterate(from, col -> col < symbols.size(), col -> col + 2)
                .mapToObj(symbols::get)
                .collect(Collectors.joining()));
    }

    public boolean hasInnerSpace() {
        return text.strip().contains(" ");
    }

    /** How many symbols the row has. */
    public int width() {
        return text.indexOf(0xFE0F) < 0
                ? text.codePointCount(0, text.length())
                : Values.symbolsOf(text).size();
    }
}
