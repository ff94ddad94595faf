package io.gridmate.formats;

/**
 * The sizes past which a file or a board is rejected.
 *
 * @param boardHeap the bytes of heap that one board may take, from reading it to writing its record
 * @param inflatedBytes the most that the compressed parts of one file may inflate to, all together
 * @param archiveEntries the most entries in one file's archives, folders and litter included
 */
public record Limits(long boardHeap, long inflatedBytes, int archiveEntries) {
    private static final long MEBIBYTE = 1 << 20;
    private static final long INFLATED_BYTES = 16L << 30;
    private static final int ARCHIVE_ENTRIES = 2_000_000;

    /** This much heap for a board, and the usual limits on archives. */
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
        return "boardHeap=" + boardHeap + " inflatedBytes=" + inflatedBytes + " archiveEntries=" + archiveEntries;
    }
}
