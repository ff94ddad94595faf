package io.gridmate.formats.internal.read.archive;

import io.gridmate.formats.internal.read.bytes.BlockStream;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** The content of one zip entry, held to its checksum and sizes. */
final class ZipEntryStream extends BlockStream {
    private static final String DESCRIPTOR = "PK\7\10";

    private final ZipArchive in;
    private final ByteWindow bytes;
    private final ZipHeader header;
    private final Inflater inflater = new Inflater(true);
    private final long start;
    private final CRC32 checksum = new CRC32();
    private long statedChecksum;
    private long size;
    private boolean ended;

    ZipEntryStream(ZipArchive in, ByteWindow bytes, ZipHeader header) {
        this.in = in;
        this.bytes = bytes;
        this.header = header;

        this.start = bytes.offset();
        this.statedChecksum = header.checksum();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (ended) {
            return ByteWindow.END;
        }
        boolean deflated =
                header.method() == ZipHeader.DEFLATED && header.obstacle().isEmpty();
        int count = deflated ? inflate(into, offset, length) : copy(into, offset, length);
        if (count < 0) {
            end();
        } else {
            checksum.update(into, offset, count);
            size += count;
        }
        return count;
    }

    /** Passes what is left of the entry, unpacking it only if nothing else shows its end. Gives its stated checksum. */
    long skipRest(ArchiveLimits limits) {
        if (!header.defers()) {
            in.skip(packedLeft());
        } else if (!ended) {
            byte[] scrap = new byte[8192];
            try {
                for (int count = 0; count >= 0; count = read(scrap, 0, scrap.length)) {
                    limits.addInflated(count);
                }
            } catch (IOException unwanted) {
                // A wrong checksum does no harm in an entry that nobody reads.
            }
        }
        return statedChecksum;
    }

    private long packedLeft() {
        return header.defers() ? Long.MAX_VALUE : header.packedSize() - (bytes.offset() - start);
    }

    @Override
    public void close() {
        inflater.end();
    }

    private int inflate(byte[] into, int offset, int length) throws IOException {
        if (inflater.finished()) {
            return ByteWindow.END;
        }
        in.require(1);
        ByteBuffer input = bytes.window();
        int offered = (int) Math.min(input.remaining(), packedLeft());
        inflater.setInput(input.limit(input.position() + offered));
        try {
            int count = inflater.inflate(into, offset, length);
            bytes.skip(offered - input.remaining());
            if (offered == 0 && count == 0 && !inflater.finished()) {
                throw new EOFException();
            }
            return count;
        } catch (DataFormatException damage) {
            if (header.defers()) {
                throw in.damaged("has an entry that cannot be inflated, and cannot be read past it");
            }
            throw new IOException("it cannot be inflated", damage);
        }
    }

    private int copy(byte[] into, int offset, int length) {
        if (packedLeft() == 0 || (header.defers() && atDescriptor())) {
            return ByteWindow.END;
        }
        in.require(1);
        int count = (int) Math.min(Math.min(length, bytes.available()), packedLeft());
        for (int at = 1; header.defers() && at < count; at++) {
            count = bytes.at(at) == DESCRIPTOR.charAt(0) ? at : count;
        }
        return bytes.take(into, offset, count);
    }

    /** Stored data of unstated size ends at the descriptor that states the size so far. */
    private boolean atDescriptor() {
        return bytes.has(0, DESCRIPTOR) && bytes.request(12) && (int) bytes.wordAt(8) == (int) size;
    }

    private void end() throws IOException {
        long packedSize = bytes.offset() - start;
        long statedPackedSize = header.packedSize();
        long statedSize = header.size();
        if (header.defers()) {
            in.skip(bytes.has(0, DESCRIPTOR) ? DESCRIPTOR.length() : 0);
            int width = header.zip64() || Math.max(size, packedSize) >= ZipHeader.OVERFLOW ? 8 : 4;
            statedChecksum = in.take(4);
            statedPackedSize = in.take(width);
            statedSize = in.take(width);
        }
        ended = true;
        if (statedChecksum != checksum.getValue() || statedSize != size || statedPackedSize != packedSize) {
            throw new IOException("its checksum or size does not match");
        }
    }
}
