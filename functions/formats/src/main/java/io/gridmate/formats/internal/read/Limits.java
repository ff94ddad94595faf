package io.gridmate.formats.internal.read;

/**
 * What a reader refuses.
 *
 * @param boardHeap the bytes of heap that one board may take, from reading it to writing its record
 */
public record Limits(long boardHeap) {
    private static final long MEBIBYTE = 1 << 20;

    /** The limits for a JVM with this much heap, as {@link Runtime#maxMemory()} gives it. */
    public static Limits forHeap(long maxMemory) {
        return new Limits(Math.max(MEBIBYTE, maxMemory - 48 * MEBIBYTE));
    }

    public static Limits forThisJvm() {
        return forHeap(Runtime.getRuntime().maxMemory());
    }
}
