package io.gridmate.formats.internal.record;

import static io.gridmate.formats.internal.record.BrokenRule.require;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.gridmate.engine.Board;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A record's {@code partners} or {@code winningStarts} as it was stored, at one byte per cell. */
public final class StoredTable {
    private byte[] symbols = new byte[256];
    private int rows;
    private int cols;

    /** Reads the array that the parser stands on. */
    static StoredTable read(String field, JsonParser json) throws IOException, BrokenRule {
        require(json.currentToken() == JsonToken.START_ARRAY, field + " is not a list of rows");
        StoredTable table = new StoredTable();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            require(json.currentToken() == JsonToken.VALUE_STRING, field + " holds a row that is not a string");
            table.addRow(field, json.getTextCharacters(), json.getTextOffset(), json.getTextLength());
        }
        return table;
    }

    private void addRow(String field, char[] text, int offset, int length) throws BrokenRule {
        if (rows > 0 && length != cols) {
            throw new BrokenRule("row " + rows + " of " + field + " has " + length + " cells, row 0 has " + cols);
        }
        int used = rows * cols;
        if (length == 0 || length > Board.MAX_CELLS - used) {
            throw new BrokenRule(field + " must have 1 to " + Board.MAX_CELLS + " cells");
        }
        if (used + length > symbols.length) {
            symbols = Arrays.copyOf(symbols, Math.min(Board.MAX_CELLS, Math.max(used + length, 2 * used)));
        }
        for (int i = 0; i < length; i++) {
            symbols[used + i] = (byte) Math.min(text[offset + i], 127); // No symbol beyond ASCII is a valid one.
        }
        cols = length;
        rows++;
    }

    int rows() {
        return rows;
    }

    int cols() {
        return cols;
    }

    /** The symbol of a cell, numbered in reading order. */
    char at(int cell) {
        return (char) symbols[cell];
    }

    public List<String> toRows() {
        return IntStream.range(0, rows)
                .mapToObj(row -> new String(symbols, row * cols, cols, StandardCharsets.US_ASCII))
                .toList();
    }
}
