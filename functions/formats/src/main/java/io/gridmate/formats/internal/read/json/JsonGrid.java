package io.gridmate.formats.internal.read.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.gridmate.engine.Board;
import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadBoard;
import io.gridmate.formats.internal.read.cells.CellValues;
import io.gridmate.formats.internal.read.cells.ReadOptions;
import io.gridmate.formats.internal.read.cells.Sheet;
import io.gridmate.formats.internal.read.cells.TextRow;
import io.gridmate.formats.internal.read.cells.TextRows;
import io.gridmate.formats.internal.read.layout.Size;
import io.gridmate.formats.internal.read.layout.WallArt;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The grid of a JSON board: rows that are strings, rows that are arrays of cells, or all its cells in one run. */
final class JsonGrid {
    private static final String ROW_FORMS = "the rows are all strings such as \"..#\", or all arrays of cells";

    private final JsonParser parser;
    private final JsonFeed feed;
    private final TextRows strings;
    private final Sheet arrays;
    private boolean isFlatArray;

    JsonGrid(JsonParser parser, JsonFeed feed, ReadOptions options) {
        this.parser = parser;
        this.feed = feed;
        this.strings = new TextRows(options.limits());
        this.arrays = new Sheet(options);
    }

    /** Reads the value that the parser stands on. */
    void read() throws IOException {
        if (parser.currentToken() == JsonToken.VALUE_STRING) {
            parser.getText().lines().filter(row -> !row.isEmpty()).forEach(row -> strings.add(row, feed.line()));
        } else if (parser.currentToken() == JsonToken.START_ARRAY) {
            parser.nextToken();
            readRows();
        } else {
            fail("\"grid\" is an array of rows, such as [\"..#\",\"#..\"]");
        }
    }

    /** Reads the rest of an array of rows, the current token first. */
    void readRows() throws IOException {
        JsonToken token = parser.currentToken();
        isFlatArray = token.isScalarValue() && token != JsonToken.VALUE_STRING && arrays.rows() == 0;
        if (isFlatArray) {
            readCells();
            return;
        }
        for (; token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (token == JsonToken.VALUE_STRING && arrays.rows() == 0) {
                strings.add(parser.getText(), feed.line());
            } else if (token == JsonToken.START_ARRAY && strings.count() == 0) {
                parser.nextToken();
                readCells();
            } else {
                fail(ROW_FORMS);
                parser.skipChildren();
            }
        }
    }

    /** Likewise where the parser has already reached the first cell. */
    void readFromFirstCell() throws IOException {
        readCells();
        parser.nextToken();
        readRows();
    }

    private void readCells() throws IOException {
        Sheet.RowWriter row = arrays.newRow(feed.line());
        for (JsonToken token = parser.currentToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (!token.isScalarValue()) {
                fail("a cell is one symbol, such as \".\" or 0, or a value that --free or --trap explains");
                parser.skipChildren();
            } else if (!strings.hasFailed()) {
                String value = parser.getText();
                attempt(() -> row.add(value));
            }
        }
        attempt(row::end);
    }

    /** After a failure the parser still has to reach the board's end. */
    private void attempt(Runnable step) {
        try {
            if (!strings.hasFailed()) {
                step.run();
            }
        } catch (BadBoard bad) {
            strings.fail(bad);
        }
    }

    private void fail(String cause) {
        strings.fail(new BadBoard(ErrorCode.BAD_SHAPE, feed.line(), cause));
    }

    /** The size is what the board's own fields say. It shapes a grid whose cells come in one run. */
    Board toBoard(Size size, ReadOptions options) {
        strings.check();
        boolean sized = size.rows() > 0 || size.cols() > 0;
        if (strings.count() == 0 && arrays.rows() == 0) {
            throw new BadBoard(ErrorCode.EMPTY, size.line(), "the grid is empty");
        } else if (strings.count() == 0) {
            options.admitGrid(false, arrays.line(0));
            if (isFlatArray && !sized) {
                throw new BadBoard(
                        ErrorCode.BAD_SHAPE, size.line(), ROW_FORMS + ", unless \"width\" or \"height\" is given");
            }
            return CellValues.toBoard(shaped(arrays, size), CellValues.Form.TABLE, options);
        }
        Optional<Board> plain = strings.toPlainBoard(options);
        if (plain.isPresent()
                && !(sized && isOneRun(plain.get().rows(), plain.get().cols()))) {
            return plain.get();
        }
        return toBoard(strings.toList(), size, options);
    }

    private Board toBoard(List<TextRow> rows, Size size, ReadOptions options) {
        Optional<Board> maze = WallArt.readIfArt(rows, Size.UNSTATED, options);
        if (maze.isPresent()) {
            return maze.get();
        }
        Sheet sheet = new Sheet(options);
        boolean keepsSpaces = options.alphabet().allowsBlank()
                || rows.stream().noneMatch(row -> row.text().contains("."));
        for (TextRow row : rows) {
            String text = row.text().replace('\u00A0', ' ');
            sheet.addSymbols(keepsSpaces ? text : text.strip(), row.line());
        }
        Sheet shaped = shaped(sheet, size);
        boolean confirmed = shaped.rows() == size.rows() && shaped.cols() == size.cols();
        return CellValues.toBoard(
                shaped, confirmed ? CellValues.Form.SIZED_CHARACTERS : CellValues.Form.CHARACTERS, options);
    }

    private static boolean isOneRun(int rows, int cols) {
        return rows == 1 || cols == 1;
    }

    /** A grid of several rows and columns shows its own shape, and then the fields may be another program's pixels. */
    private static Sheet shaped(Sheet sheet, Size size) {
        if ((size.rows() == 0 && size.cols() == 0) || !isOneRun(sheet.rows(), sheet.cols())) {
            return sheet;
        }
        sheet.checkShape();
        long cells = (long) sheet.rows() * sheet.cols();
        long cols = size.hasWidth() ? size.cols() : cells / size.rows();
        if (cols == 0 || cells % cols != 0 || (size.rows() > 0 && size.rows() * cols != cells)) {
            String cause =
                    "the grid has " + cells + " cells in one run, which does not fit its \"width\" and \"height\"";
            throw new BadBoard(ErrorCode.BAD_HEADER, size.line(), cause);
        }
        sheet.reshape((int) cols);
        return sheet;
    }
}
