package io.gridmate.formats.internal.read.archive;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.bytes.BadContent;
import io.gridmate.formats.internal.read.bytes.SizeLimits;

/** What is left of one file's limits on archives, shared by all the archives in it. */
final class ArchiveLimits {
    private final SizeLimits limits;
    private long inflated;
    private int entries;

    ArchiveLimits(SizeLimits limits) {
        this.limits = limits;
    }

    /** The most bytes that a library may hold in memory. It grows its buffer by copying. */
    long mostHeld() {
        return limits.boardHeap() / 4;
    }

    /** Opens an archive that lies in {@code depth} others. */
    void enter(int depth) {
        if (depth >= SizeLimits.ARCHIVE_DEPTH) {
            String cause = "archives are nested past the limit of " + SizeLimits.ARCHIVE_DEPTH + " deep";
            throw new BadContent(depth, ErrorCode.DEPTH_LIMIT.problem(cause));
        }
    }

    void addEntry() {
        if (++entries > limits.archiveEntries()) {
            String cause = "the archive has more entries than the limit of " + limits.archiveEntries();
            throw new BadContent(0, ErrorCode.ENTRY_LIMIT.problem(cause + "; split it"));
        }
    }

    /** Refuses at once what says that it will inflate too far. */
    void expect(long bytes) {
        if (Long.compareUnsigned(bytes, limits.inflatedBytes() - inflated) > 0) {
            String cause = "the archive inflates past the limit of " + SizeLimits.inUnits(limits.inflatedBytes());
            throw new BadContent(0, ErrorCode.INFLATE_LIMIT.problem(cause + " for one file; split it"));
        }
    }

    void addInflated(int bytes) {
        expect(bytes);
        inflated += bytes;
    }
}
