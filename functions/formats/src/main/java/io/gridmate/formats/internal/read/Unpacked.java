package io.gridmate.formats.internal.read;

import org.jspecify.annotations.Nullable;

/**
 * The bytes that come out of an archive, counted against the limit. Each read is filled, and damage waits behind
 * the good bytes before it, so the readings never depend on how the network cut the stream.
 */
final class Unpacked implements Source {
    private final Source source;
    private final Allowance allowance;
    private @Nullable BadContent damage;
    private boolean ended;

    Unpacked(Source source, Allowance allowance) {
        this.source = source;
        this.allowance = allowance;
    }

    boolean hasFailed() {
        return damage != null;
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        int filled = 0;
        try {
            while (filled < length && !ended && damage == null) {
                int count = source.read(into, offset + filled, length - filled);
                ended = count < 0;
                filled += Math.max(count, 0);
            }
        } catch (BadContent found) {
            damage = found;
        }
        if (filled == 0 && damage != null) {
            throw damage;
        }
        allowance.addInflated(filled);
        return filled == 0 ? Bytes.END : filled;
    }
}
