package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.bytes.TextInput;
import io.gridmate.formats.internal.read.cells.BoardBuilder;
import io.gridmate.formats.internal.read.cells.Values;
import org.jspecify.annotations.Nullable;

/** Adds lines to one board as rows of cells. It streams them, since a row may be as long as a whole board. */
final class RowScanner {
    private static final int LONGEST_PLAIN_ROW = 1 << 16;

    private final LineLookahead lines;
    private final TextInput text;
    private final BoardBuilder cells;
    private Line row = Line.END;
    private Line firstRow = Line.END;
    private int emptyFields;
    private int firstEmptyFields;
    private boolean blanksMayBeCells;

    /** The bytes between the cells of each row that the fast path may take, if it may take any. */
    private @Nullable String joint;

    RowScanner(LineLookahead lines, BoardBuilder cells) {
        this.lines = lines;
        this.text = lines.text;
        this.cells = cells;
    }

    /** The fast path: takes the rows whose cells are joined as the first row's are. Gives the rows so far. */
    int takePlainRows(long most) {
        while (joint != null && cells.rows() < most) {
            int end = cells.runs().addRow(text.bytes(), joint);
            int lineEnd = cells.rowLength() == cells.cols() ? text.lineEndAt(end) : 0;
            if (lineEnd == 0) {
                cells.dropRow();
                break;
            }
            cells.endRow();
            text.passLine(end + lineEnd);
        }
        return cells.rows();
    }

    /** Adds the cells of the next line, and stops at its end without ending the row. */
    void scan(RowFormat format) {
        row = lines.peek(0);
        emptyFields = 0;
        if (lines.frame().label().isPresent() && row.margin().isEmpty()) {
            throw new BadBoard(ErrorCode.RAGGED_ROW, text.line(), "the row has no label, but the rows above it have");
        }
        text.skipSymbols(row.margin());
        if (format == RowFormat.SHEET) {
            scanFields(row.separator() == Line.NO_SEPARATOR ? ',' : row.separator(), format);
        } else if (format == RowFormat.TRIMMED && row.isDivided()) {
            scanFields(row.delimiter(), format);
        } else {
            scanCharacters(format);
        }
    }

    void endRow(RowFormat format) {
        boolean spaced = format == RowFormat.TRIMMED && row.isDivided() && !row.longValues() && row.delimiter() == ' ';
        if (cells.rows() == 0) {
            firstRow = row;
            firstEmptyFields = emptyFields;
            joint = lines.frame().isNone() && cells.rowLength() <= LONGEST_PLAIN_ROW ? format.jointOf(row) : null;
        } else if (emptyFields != firstEmptyFields) {
            throw cells.emptyCell();
        } else if (spaced && cells.rowLength() != cells.cols()) {
            throw cells.ragged(
                    "the first row has " + cells.cols() + "; if a space is a cell, list it under --free or --trap");
        }
        blanksMayBeCells |= spaced
                || (format == RowFormat.TRIMMED
                        && row.separator() == Line.NO_SEPARATOR
                        && row.indent() != firstRow.indent());
        cells.endRow();
        text.takeLineEnd();
    }

    /** For a board without a free cell: warns or refuses if its blanks were very likely its free cells. */
    void checkBlanks(Preamble preamble, long line) {
        if (firstEmptyFields > 0) {
            String cause =
                    "no cell is free, but empty cells stand round the traps; if they are free, say so with --free ' '";
            throw new BadBoard(ErrorCode.EMPTY_CELL, line, cause);
        } else if (blanksMayBeCells && !preamble.header.isPair()) {
            String cause = "no cell is free; if the spaces are free cells, say so with --free ' '";
            preamble.doubts.add(ErrorCode.AMBIGUOUS_SPACES.at(line, cause));
        }
    }

    private void scanCharacters(RowFormat format) {
        boolean inQuotes = false;
        for (int symbol = next(); symbol != ByteWindow.END; symbol = next()) {
            int before = cells.rowLength();
            if (format == RowFormat.TRIMMED && cells.symbols().isPunctuation(symbol)) {
                inQuotes ^= Characters.isQuote(symbol);
                emptyFields += before == 0 && symbol == row.separator() ? 1 : 0;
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
        emptyFields = cells.rowLength() == 1 ? emptyFields : 0;
    }

    private void scanFields(int delimiter, RowFormat format) {
        LineParser parser = new LineParser(cells.symbols());
        StringBuilder field = new StringBuilder();
        boolean afterEmpty = false;
        for (int symbol = 0; symbol != ByteWindow.END; ) {
            symbol = next();
            boolean padding = parser.isPadding(symbol);
            if (symbol != ByteWindow.END && (delimiter == ' ' ? !padding : symbol != delimiter)) {
                if (!padding && field.length() > Values.LONGEST) {
                    throw cells.unknown(field.toString());
                } else if (!padding || (!field.isEmpty() && field.length() <= Values.LONGEST)) {
                    field.appendCodePoint(symbol);
                }
                continue;
            }
            String value = parser.trim(field.toString());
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
