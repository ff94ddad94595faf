package io.gridmate.formats.internal.read;

import io.gridmate.engine.Board;

/**
 * What a reader refuses.
 *
 * @param boardHeap the bytes of heap that one board may take, from reading it to writing its record
 * @param inflatedBytes the most that the compressed parts of one file may inflate to, all together
 * @param archiveEntries the most entries in one file's archives, folders and litter included
 */
public record Limits(long boardHeap, long inflatedBytes, int archiveEntries) {
    /** The most cells in a row. */
    public static final int ROW_CELLS = Board.MAX_CELLS;

    /** The most JSON arrays and objects inside one another. */
    public static final int JSON_DEPTH = 64;

    /** The most archives inside one another. */
    public static final int ARCHIVE_DEPTH = 4;

    private static final long MEBIBYTE = 1 << 20;
    private static final long INFLATED_BYTES = 16L << 30;
    private static final int ARCHIVE_ENTRIES = 2_000_000;

    public Limits(long boardHeap) {
        this(boardHeap, INFLATED_BYTES, ARCHIVE_ENTRIES);
    }

    /** The limits for a JVM with this much heap, as {@link Runtime#maxMemory()} gives it. */
    public static Limits forHeap(long maxMemory) {
        return new Limits(Math.max(MEBIBYTE, maxMemory - 48 * MEBIBYTE));
    }

    public static Limits forThisJvm() {
        return forHeap(Runtime.getRuntime().maxMemory());
    }

    @Override
    public String toString() {
        return "boardHeap=" + boardHeap + " inflatedBytes=" + inflatedBytes + " archiveEntries=" + archiveEntries
                + " rowCells=" + ROW_CELLS + " jsonDepth=" + JSON_DEPTH + " archiveDepth=" + ARCHIVE_DEPTH;
    }
}
