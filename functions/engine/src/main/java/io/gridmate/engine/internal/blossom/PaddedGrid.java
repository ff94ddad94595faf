package io.gridmate.engine.internal.blossom;

import io.gridmate.engine.internal.Adjacency;
import io.gridmate.engine.internal.Bits;
import io.gridmate.engine.internal.Directions;
import io.gridmate.engine.internal.RowText;
import java.util.stream.IntStream;

/**
 * Numbers a board's cells inside a margin of traps as wide as the longest step, so that a step is one addition and needs
 * no bounds check. Such a number is called a place. Steps too long for the board are dropped, which keeps the margin of
 * a thin board thin. Direction {@code d ^ 1} still undoes {@code d}.
 */
final class PaddedGrid {
    final Adjacency adjacency;
    final int rows;
    final int cols;
    /** The places in a row. The margin after one row is also the margin before the next. */
    final int width;
    /** The place of the first cell. */
    final int origin;
    /** The number of places, with room to read eight at a time. */
    final int size;
    /** What each direction adds to a place. */
    final int[] offsets;
    /** Each direction's symbol in a partner table. */
    final char[] symbols;
    /** Whether every step changes colour, so that there can be no blossom. */
    final boolean bipartite;

    PaddedGrid(Adjacency adjacency) {
        Directions directions = adjacency.directions;
        this.adjacency = adjacency;
        this.rows = adjacency.rows;
        this.cols = adjacency.cols;
        int[] fitting = IntStream.range(0, directions.count())
                .filter(d -> Math.abs(directions.down(d)) < rows && Math.abs(directions.right(d)) < cols)
                .toArray();
        this.width = cols + IntStream.of(fitting).map(directions::right).max().orElse(0);
        this.offsets = new int[fitting.length];
        this.symbols = new char[fitting.length];
        for (int i = 0; i < fitting.length; i++) {
            offsets[i] = directions.down(fitting[i]) * width + directions.right(fitting[i]);
            symbols[i] = directions.symbol(fitting[i]);
        }
        this.origin = IntStream.of(offsets).max().orElse(0);
        this.size = rows * width + 2 * origin + Long.BYTES;
        this.bipartite = directions.haveColours();
    }

    int placeOf(int cell) {
        return origin + cell + cell / cols * (width - cols);
    }

    int cellAt(int place) {
        return place - origin - (place - origin) / width * (width - cols);
    }

    /** One past the last cell's place. */
    int end() {
        return origin + rows * width;
    }

    /** A byte per place: 1 for these cells, and 0 for the others and the margin. */
    byte[] spread(long[] cells) {
        byte[] places = new byte[size];
        for (int row = 0; row < rows; row++) {
            RowText.flags(cells, row * cols, cols, places, origin + row * width);
        }
        return places;
    }

    /** Sets a bit for the place of each of these cells. */
    void markPlaces(long[] cells, long[] places) {
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col += 64) {
                long inRow = -1L >>> Math.max(0, 64 - (cols - col));
                Bits.orWindow(places, origin + row * width + col, Bits.window(cells, row * cols + col) & inRow);
            }
        }
    }

    /** The cells whose place holds this value. */
    long[] gather(byte[] places, byte value) {
        long[] cells = Bits.allocate(rows * cols);
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col += 64) {
                int first = origin + row * width + col;
                long window = 0;
                for (int i = Math.min(64, cols - col) - 1; i >= 0; i--) {
                    window = (window << 1) | ((((places[first + i] ^ value) & 255) - 1) >>> 31);
                }
                Bits.orWindow(cells, row * cols + col, window);
            }
        }
        return cells;
    }
}
