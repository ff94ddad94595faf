package io.gridmate.formats.internal.read.text;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.bytes.Characters;
import io.gridmate.formats.internal.read.cells.BoardBuilder;
import io.gridmate.formats.internal.read.cells.Values;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a board that a program printed as lists, such as {@code [[1 0] [0 1]]} or a {@code ['#', '.']} on each line.
 * Brackets end the rows, so a line may hold several rows, or only part of one.
 */
record BracketReader(LineLookahead lines, BoardBuilder cells) {
    /** An assignment or a call such as {@code array(}, the opening brackets, the first list, and what follows it. */
    private static final Pattern START = Pattern.compile(
            "(\\s*+(?:[\\w.\\[\\] ]++=\\s*+)?(?:[\\w.]++\\((?=[\\[({]))?)((?:[\\[({]\\s*+)++)([^\\[\\](){}]*+)(.*)");

    /** Whether such a board starts at a line ahead. {@code [3, 5]} above other rows is a header. */
    static boolean startsAt(LineLookahead lines, int index) {
        Line line = lines.peek(index);
        Matcher start = START.matcher(line.raw());
        if (line.familiar() == line.width()
                || line.text().isEmpty()
                || !start.matches()
                || lines.symbols.isStated(start.group(2).charAt(0))) {
            return false;
        }
        List<String> values = Stream.of(start.group(3).split("[\\s,;'\"]+"))
                .filter(value -> !value.isEmpty())
                .toList();
        boolean cells = values.stream()
                .limit(line.whole() ? values.size() : values.size() / 2)
                .allMatch(value -> lines.symbols.mayBeValue(value)
                        || value.equals("...")
                        || (lines.symbols.namesValues() && value.matches("\\p{L}+")));
        boolean nested = start.group(2).strip().length() > 1;
        Line below = lines.peek(index + 1);
        boolean listBelow = START.matcher(below.raw()).matches();
        if (start.group(3).isBlank()) {
            return start.group(4).isEmpty() && listBelow;
        }
        Line next = lines.firstFilled(index + 1);
        boolean last = !next.isContent() || next.isWriting();
        boolean closed = start.group(4).isEmpty()
                ? values.stream().allMatch(Values::isPrinted)
                        || !line.whole()
                        || line.raw().contains(";")
                : start.group(4).matches("[\\])},;\\s]*+");
        return cells
                && ((nested && (closed || !start.group(4).isEmpty()))
                        || (closed && (listBelow || last || (values.size() > 1 && !line.hasSizes()))));
    }

    static boolean isNested(Line line) {
        Matcher start = START.matcher(line.raw());
        return start.matches()
                && (start.group(2).strip().length() > 1 || start.group(3).isBlank());
    }

    /** Reads up to the end of the board's last line. */
    void read(Sizes header, long headerLine) {
        Matcher start = START.matcher(lines.peek(0).raw());
        lines.text.skipSymbols(start.matches() ? start.group(1) : "");
        boolean flat = readList();
        for (int lists = 1;
                flat
                        && START.matcher(lines.peek(0).raw()).matches()
                        && !lines.peek(0).raw().contains("=");
                lists++) {
            if (cells.rows() != lists) {
                throw new BadBoard(
                        ErrorCode.BAD_SHAPE,
                        lines.text.line() - 1,
                        "semicolons in a list end rows, but each line seems to be one row; use commas");
            }
            flat = readList();
        }
        if (header.isPair() && (cells.rows() != header.rows() || cells.cols() != header.cols())) {
            String cause = "the header says %d by %d, but the board is %d by %d";
            throw new BadBoard(
                    ErrorCode.BAD_HEADER,
                    headerLine,
                    cause.formatted(header.rows(), header.cols(), cells.rows(), cells.cols()));
        }
    }

    /** Reads a list of rows, or a list of cells as one row, and says whether it was the latter. */
    private boolean readList() {
        StringBuilder value = new StringBuilder();
        long firstLine = lines.text.line();
        int depth = 0;
        int rowDepth = 0;
        boolean valueDue = false;
        int blanks = 0;
        while (rowDepth == 0 || depth >= Math.max(1, rowDepth - 1)) {
            int symbol = next();
            if (Characters.isQuote(symbol)) {
                addQuoted(symbol);
                valueDue = false;
            } else if (!Characters.isBlank(symbol) && "[](){},;".indexOf(symbol) < 0) {
                if (value.appendCodePoint(symbol).length() > Values.LONGEST) {
                    throw cells.unknown(value.toString());
                }
            } else {
                boolean closes = "])}".indexOf(symbol) >= 0;
                // Java prints a space as nothing between two others. One blank, or a line end, may follow a last comma.
                if (!value.isEmpty() || (valueDue && (symbol == ',' || (closes && blanks == 2)))) {
                    cells.add(value.toString());
                    value.setLength(0);
                    valueDue = false;
                }
                blanks = symbol == ' ' ? blanks + 1 : symbol == '\n' ? 3 : 0;
                if ((closes || symbol == ';') && (cells.rowLength() > 0 || rowDepth == 0)) {
                    rowDepth = Math.max(depth, 1);
                    cells.endRow();
                }
                depth += "[({".indexOf(symbol) >= 0 ? 1 : closes ? -1 : 0;
                valueDue = "[({".indexOf(symbol) >= 0 || (symbol == ',' ? cells.rowLength() > 0 : valueDue && !closes);
            }
        }
        if (lines.peek(0).raw().contains("[")
                || (rowDepth == 1
                        && cells.rows() == 1
                        && lines.text.line() > firstLine
                        && !START.matcher(lines.peek(1).raw()).matches())) {
            throw new BadBoard(
                    ErrorCode.BAD_SHAPE,
                    lines.text.line(),
                    "the brackets do not show where the rows end; put each row in a pair of its own, and each board on its own lines");
        }
        lines.text.skipLine();
        return rowDepth == 1;
    }

    private void addQuoted(int quote) {
        StringBuilder value = new StringBuilder();
        for (int symbol = next(); symbol != quote && value.length() <= Values.LONGEST; symbol = next()) {
            value.appendCodePoint(symbol);
        }
        cells.add(value.toString());
    }

    /** The next symbol, with LF for any line end. */
    private int next() {
        lines.text.checkLength();
        if (lines.text.atEnd()) {
            throw new BadBoard(
                    ErrorCode.TOO_FEW_ROWS, lines.text.line(), "the file ends before the board's brackets close");
        }
        return lines.text.takeLineEnd() ? '\n' : lines.text.takeSymbol();
    }
}
