package io.gridmate.render.internal;

import java.util.stream.IntStream;

/** Which cells of a row and coins are drawn: all of a short row, and of a long one the ends, which decide it. */
public final class RowExcerpt {
    /** Stands for the cells left out. */
    public static final int GAP = -1;

    private RowExcerpt() {}

    /** At most {@code room} places, each a cell's number or the gap. */
    public static int[] of(int length, int room) {
        if (length <= room) {
            return IntStream.range(0, length).toArray();
        }
        return IntStream.range(0, room)
                .map(place -> place == room / 2 ? GAP : place < room / 2 ? place : length - room + place)
                .toArray();
    }
}
