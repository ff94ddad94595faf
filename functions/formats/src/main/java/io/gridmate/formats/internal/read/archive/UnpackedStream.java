package io.gridmate.formats.internal.read.archive;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadContent;
import io.gridmate.formats.internal.read.bytes.BlockStream;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.SizeLimits;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * The bytes that come out of an archive, counted against the limit. Each read is filled, and damage waits behind
 * the good bytes before it, so the readings never depend on how the network cut the stream.
 */
final class UnpackedStream extends BlockStream {
    private final InputStream source;
    private final String what;
    private final int depth;
    private final ArchiveLimits limits;
    private @Nullable BadContent damage;
    private boolean ended;
    private long blanks;

    /** An IOException of the source is damage to {@code what}, whose content lies in {@code depth} archives. */
    UnpackedStream(InputStream source, String what, int depth, ArchiveLimits limits) {
        this.source = source;
        this.what = what;
        this.depth = depth;
        this.limits = limits;
    }

    static BadContent damage(String what, int depth, IOException cause) {
        String how = cause instanceof EOFException ? " is cut short" : " is damaged (" + cause.getMessage() + ")";
        return new BadContent(depth, ErrorCode.DAMAGED_ARCHIVE.problem(what + how));
    }

    /** Reads on to the checksum, where a format's reader stops before the end. */
    void finish() {
        byte[] scrap = new byte[ended && damage == null ? 1 : 8192];
        int count = 0;
        while (count >= 0) {
            count = read(scrap, 0, scrap.length);
        }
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
        } catch (IOException cause) {
            damage = damage(what, depth, cause);
        } catch (BadContent outer) {
            damage = outer;
        }
        if (filled == 0 && damage != null) {
            throw damage;
        }
        limits.addInflated(filled);
        countBlanks(into, offset, filled);
        return filled == 0 ? ByteWindow.END : filled;
    }

    /** Gigabytes of blanks pack into very little, and would take minutes to reach the limit on inflated bytes. */
    private void countBlanks(byte[] block, int offset, int length) {
        int tail = 0;
        while (tail < length && (block[offset + length - 1 - tail] & 0xFF) <= ' ') {
            tail++;
        }
        blanks = tail == length ? blanks + tail : tail;
        if (blanks > SizeLimits.BLANK_BYTES) {
            String limit = SizeLimits.inUnits(SizeLimits.BLANK_BYTES);
            throw new BadContent(
                    0,
                    ErrorCode.INFLATE_LIMIT.problem(what + " inflates to a run of blanks past the limit of " + limit));
        }
    }
}
