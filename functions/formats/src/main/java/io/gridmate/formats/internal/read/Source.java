package io.gridmate.formats.internal.read;

/** A stream of bytes that fails only by {@link Fault} or {@link BadContent}. */
interface Source {
    /** Reads up to {@code length} bytes and says how many, possibly none; -1 at the end. */
    int read(byte[] into, int offset, int length);
}
