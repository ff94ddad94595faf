package io.gridmate.formats.internal.read.archive;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Reading;
import io.gridmate.formats.internal.read.bytes.BadContent;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.TextDecoder;
import io.gridmate.formats.internal.read.cells.BoardSink;
import io.gridmate.formats.internal.read.names.NameFilter;
import java.util.function.Consumer;

/**
 * Reads a zip archive from front to back, then holds the entries that it saw to the directory at the end. The zip
 * streams of the JDK and Commons Compress never look at the directory, so they take an archive cut between two entries
 * for a whole one; and they refuse, or hold whole in memory, a stored entry whose size comes after it.
 */
final class ZipArchive {
    private final ByteWindow bytes;
    private final int depth;
    private final ArchiveLimits limits;

    /** The entries seen less those that the directory lists, and the same for a sum of their names and checksums. */
    private long unlistedEntries;

    private long unlistedDigest;

    ZipArchive(ByteWindow bytes, int depth, ArchiveLimits limits) {
        this.bytes = bytes;
        this.depth = depth;
        this.limits = limits;
    }

    /** Says whether the filter chose any entry. */
    boolean read(ArchiveReader reader, NameFilter filter, Consumer<Reading> sink) {
        boolean chosen = false;
        while (bytes.has(0, "PK\3\4")) {
            limits.addEntry();
            ZipHeader header = ZipHeader.read(this);
            if (!chosen && header.isOfficePart()) {
                throw new BadContent(depth, ErrorCode.UNSUPPORTED_FORMAT.problem(ArchiveReader.WORKBOOK));
            }
            try (ZipEntryStream data = new ZipEntryStream(this, bytes, header)) {
                if (!header.name().endsWith("/") && filter.accepts(header.name())) {
                    chosen = true;
                    readEntry(reader, header, data, ArchiveReader.naming(header.name(), sink));
                }
                unlistedEntries++;
                unlistedDigest += digest(header.name(), data.skipRest(limits));
            }
        }
        checkDirectory();
        return chosen;
    }

    private void readEntry(ArchiveReader reader, ZipHeader header, ZipEntryStream data, Consumer<Reading> sink) {
        if (header.obstacle().isPresent()) {
            sink.accept(BoardSink.rejection(
                    ErrorCode.UNSUPPORTED_FORMAT.problem(header.obstacle().get())));
        } else {
            limits.expect(header.defers() ? 0 : header.size());
            reader.readPacked(data, "the zip entry", depth + 1, sink);
        }
    }

    private void checkDirectory() {
        while (bytes.has(0, "PK\1\2")) {
            skip(16);
            long checksum = take(4);
            skip(8);
            int nameLength = (int) take(2);
            long extraAndComment = take(2) + take(2);
            skip(12);
            unlistedEntries--;
            unlistedDigest -= digest(takeName(nameLength), checksum);
            skip(extraAndComment);
        }
        if (bytes.has(0, "PK\6\6")) {
            skip(4);
            skip(take(8));
        }
        skip(bytes.has(0, "PK\6\7") ? 20 : 0);
        require(4);
        if (!bytes.has(0, "PK\5\6") || unlistedEntries != 0 || unlistedDigest != 0) {
            throw damaged("is damaged: its entries are not those that its directory lists");
        }
        skip(20);
        skip(take(2));
        while (bytes.peek(0) != ByteWindow.END) {
            if (take(1) > ' ') {
                throw damaged("is damaged: other bytes follow its end");
            }
        }
    }

    private static long digest(String name, long checksum) {
        return ((long) name.hashCode() << 32) + checksum;
    }

    /** Passes a little-endian number of up to eight bytes. */
    long take(int length) {
        require(length);
        long number = bytes.wordAt(0) & (-1L >>> (Long.SIZE - Byte.SIZE * length));
        bytes.skip(length);
        return number;
    }

    void skip(long length) {
        for (long left = length; left > 0; ) {
            require(1);
            int count = (int) Math.min(left, bytes.available());
            bytes.skip(count);
            left -= count;
        }
    }

    String takeName(int length) {
        require(length);
        String name = TextDecoder.entryName(bytes, length);
        bytes.skip(length);
        return name.replace('\\', '/');
    }

    void require(int length) {
        if (!bytes.request(length)) {
            throw damaged("is cut short, so entries may be missing");
        }
    }

    BadContent damaged(String how) {
        return new BadContent(depth, ErrorCode.DAMAGED_ARCHIVE.problem("the zip archive " + how));
    }
}
