package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardBuilder;
import io.gridmate.formats.internal.read.cells.Values;

/** Reads one line as a row of cells, streamed, since a row may be as long as a whole board. */
record RowScanner(LineLookahead lines, TextInput text, BoardBuilder cells) {
    /** Adds the cells of the next line, and stops at its end without ending the row. Gives the empty fields before them. */
    int scan(RowFormat format) {
        Line line = lines.peek(0);
        lines.skipLabel();
        if (format == RowFormat.SHEET) {
            return scanFields(line.separator() == Line.NO_SEPARATOR ? ',' : line.separator(), format);
        } else if (format == RowFormat.TRIMMED && line.isDivided()) {
            return scanFields(Fields.delimiterOf(line.text(), line.separator()), format);
        }
        return scanCharacters(format, line.separator());
    }

    private int scanCharacters(RowFormat format, int separator) {
        int emptyFields = 0;
        boolean inQuotes = false;
        for (int symbol = next(); symbol != ByteWindow.END; symbol = next()) {
            int before = cells.rowLength();
            if (format == RowFormat.TRIMMED && cells.symbols().isPunctuation(symbol)) {
                inQuotes ^= Characters.isQuote(symbol);
                emptyFields += before == 0 && symbol == separator ? 1 : 0;
                cells.addGap(symbol);
            } else {
                cells.addUnlessEdge(symbol);
            }
            if (cells.rowLength() > before && !lines.frame().piped()) {
                text.bytes().skip(cells.runs().addRun(text.bytes(), 0));
            }
        }
        if (inQuotes) {
            throw cells.unknown('"');
        }
        return cells.rowLength() == 1 ? emptyFields : 0;
    }

    private int scanFields(int delimiter, RowFormat format) {
        StringBuilder field = new StringBuilder();
        int emptyFields = 0;
        boolean afterEmpty = false;
        for (int symbol = 0; symbol != ByteWindow.END; ) {
            symbol = next();
            boolean padding = Fields.isPadding(symbol, cells.symbols());
            if (symbol != ByteWindow.END && (delimiter == ' ' ? !padding : symbol != delimiter)) {
                if (!padding && field.length() > Values.LONGEST) {
                    throw cells.unknown(field.toString());
                } else if (!padding || (!field.isEmpty() && field.length() <= Values.LONGEST)) {
                    field.appendCodePoint(symbol);
                }
                continue;
            }
            String value = Fields.trim(field.toString(), cells.symbols());
            field.setLength(0);
            if (value.isEmpty()
                    && (format != RowFormat.SHEET
                            || (symbol == ByteWindow.END && lines.frame().piped()))) {
                emptyFields += cells.rowLength() == 0 && delimiter != ' ' ? 1 : 0;
                afterEmpty = cells.rowLength() > 0 && delimiter != ' ';
            } else if (afterEmpty) {
                throw cells.emptyCell();
            } else {
                cells.add(value);
            }
        }
        return emptyFields;
    }

    /** The line's next symbol, or {@link ByteWindow#END}. One of unknown encoding is a cell only if it is stated. */
    private int next() {
        text.checkLength();
        if (text.atEnd() || text.lineEndAt(0) > 0) {
            return ByteWindow.END;
        }
        boolean guess = text.atGuess();
        int symbol = text.takeSymbol();
        if (guess && !cells.symbols().isStated(symbol) && !Characters.isPunctuation(symbol)) {
            return Characters.REPLACEMENT;
        }
        return symbol == '|' && lines.frame().piped() ? ',' : symbol;
    }
}
