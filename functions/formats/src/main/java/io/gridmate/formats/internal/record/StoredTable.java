package io.gridmate.formats.internal.record;

import static io.gridmate.formats.internal.record.BrokenRule.require;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import io.gridmate.engine.Board;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** One of a record's tables, such as {@code partners}, as it was stored. It is kept in packed chunks of cells. */
public final class StoredTable {
    /** Symbols are below this. The last one stands for everything beyond ASCII, which is never valid. */
    static final int SYMBOLS = 128;

    private static final int CHUNK_BITS = 14;
    private static final int CHUNK = 1 << CHUNK_BITS;

    private final List<PackedSymbols> chunks = new ArrayList<>();
    /** The cells after the full chunks. All of a small table is here. */
    private byte[] rest = new byte[256];

    private int rows;
    private int cols;

    /** Reads the array that the parser stands on. */
    static StoredTable read(String field, JsonParser json, CheckingHeap heap) throws IOException, BrokenRule {
        StoredTable table = new StoredTable();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            require(json.currentToken() == JsonToken.VALUE_STRING, field + " holds a row that is not a string");
            heap.requireRoomForTables((long) table.rows * table.cols + json.getTextLength());
            table.addRow(field, json.getTextCharacters(), json.getTextOffset(), json.getTextLength());
        }
        return table;
    }

    private void addRow(String field, char[] text, int offset, int length) throws BrokenRule {
        if (rows > 0 && length != cols) {
            throw new BrokenRule("row " + rows + " of " + field + " has " + length + " cells, row 0 has " + cols);
        }
        if (length == 0 || length > Board.MAX_CELLS - rows * cols) {
            throw new BrokenRule(field + " must have 1 to " + Board.MAX_CELLS + " cells");
        }
        int used = rows * cols % CHUNK;
        for (int i = 0; i < length; i++) {
            if (used == rest.length) {
                rest = Arrays.copyOf(rest, 4 * used);
            }
            rest[used++] = (byte) Math.min(text[offset + i], SYMBOLS - 1);
            if (used == CHUNK) {
                chunks.add(new PackedSymbols(rest));
                used = 0;
            }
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
    public char at(int cell) {
        int chunk = cell >> CHUNK_BITS;
        return chunk < chunks.size() ? chunks.get(chunk).at(cell & (CHUNK - 1)) : (char) rest[cell & (CHUNK - 1)];
    }

    /** Rows of this table's shape, with the function's symbol for each cell. A row is made when it is asked for. */
    public List<String> toRows(IntUnaryOperator symbolAt) {
        return new AbstractList<>() {
            @Override
            public String get(int row) {
                byte[] text = new byte[cols];
                for (int col = 0; col < cols; col++) {
                    text[col] = (byte) symbolAt.applyAsInt(row * cols + col);
                }
                return new String(text, StandardCharsets.US_ASCII);
            }

            @Override
            public int size() {
                return rows;
            }
        };
    }
}
