package io.gridmate.formats.internal.read.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.internal.read.bytes.BlockStream;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import java.io.EOFException;
import java.io.IOException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/**
 * Feeds a zip archive to the library, and reads the directory at its end as it passes. The library's stream skips the
 * directory, so it takes an archive cut between two entries for a whole one, and trusts a name that damage has changed.
 */
final class ZipDirectory extends BlockStream {
    private static final String RECORD = "PK\1\2";
    private static final String END = "PK\5\6";
    private static final int CHECKSUM_AT = 16;
    private static final int NAME_LENGTH_AT = 28;
    private static final int NAME_AT = 46;

    private final ByteWindow bytes;
    private final long start;
    private final long mostHeld;

    /** Whether the bytes are an entry's data, in which a directory would be that of another archive. */
    private boolean inData;

    private long heldUntil = Long.MAX_VALUE;
    private boolean hasEnd;

    /** The entries seen less those that the directory lists, and the same for a sum of their names and checksums. */
    private long unlistedEntries;

    private long unlistedDigest;
    private long dataEnd;

    ZipDirectory(ByteWindow bytes, long mostHeld) {
        this.bytes = bytes;
        this.start = bytes.offset();
        this.mostHeld = mostHeld;
    }

    /** The library holds a stored entry of unstated size in memory, and reads on past it. */
    void enter(ZipArchiveEntry entry) {
        boolean held = entry.getMethod() == ZipArchiveEntry.STORED
                && entry.getGeneralPurposeBit().usesDataDescriptor();
        inData = !held && entry.getGeneralPurposeBit().usesDataDescriptor();
        heldUntil = held ? bytes.offset() + mostHeld : Long.MAX_VALUE;
        dataEnd = start + entry.getDataOffset() + Math.max(0, entry.getCompressedSize());
    }

    void leaveEntry() {
        inData = false;
        heldUntil = Long.MAX_VALUE;
    }

    /** Notes an entry that the directory must list. */
    void expect(ZipArchiveEntry entry) {
        unlistedEntries++;
        unlistedDigest += digest(new String(entry.getRawName(), UTF_8), (int) entry.getCrc());
    }

    /** Each read stops before the next "PK", so that a record is seen as a read reaches it. */
    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (bytes.offset() > heldUntil) {
            throw new IOException("an entry is stored with no size, and is too large to hold; zip it with Deflate");
        } else if (length > 0 && !inData && bytes.offset() >= dataEnd) {
            noteRecord();
        }
        int most = bytes.request(length) ? length : bytes.available();
        int count = Math.min(1, length);
        while (count < most && !(bytes.at(count) == 'P' && bytes.peek(count + 1) == 'K')) {
            count++;
        }
        return bytes.take(into, offset, count);
    }

    private void noteRecord() {
        hasEnd |= bytes.has(0, END);
        if (bytes.has(0, RECORD) && bytes.request(NAME_AT)) {
            int nameLength = (int) bytes.wordAt(NAME_LENGTH_AT) & 0xFFFF;
            String name = bytes.request(NAME_AT + nameLength) ? bytes.decode(NAME_AT, nameLength) : "";
            unlistedEntries--;
            unlistedDigest -= digest(name, (int) bytes.wordAt(CHECKSUM_AT));
        }
    }

    private static long digest(String name, int checksum) {
        return ((long) name.hashCode() << Integer.SIZE) + checksum;
    }

    /** Checks the archive as a whole, once the library has found no more entries. */
    void checkEnd() throws IOException {
        if (!hasEnd) {
            throw new EOFException();
        } else if (unlistedEntries != 0 || unlistedDigest != 0) {
            throw new IOException("its entries are not those that its directory lists");
        }
        for (int next = bytes.peek(0); next != ByteWindow.END; next = bytes.peek(0)) {
            if (next > ' ') {
                throw new IOException("other bytes follow its end");
            }
            bytes.skip(1);
        }
    }
}
