package io.gridmate.formats.internal.read;

import io.gridmate.formats.ErrorCode;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;

/** The content of one zip entry, held to its checksum and sizes. */
final class ZipData implements Source {
    private static final String DESCRIPTOR = "PK\7\10";

    private final ZipInput in;
    private final Bytes bytes;
    private final ZipHeader header;
    private final Inflation inflation;
    private final long start;
    private final CRC32 checksum = new CRC32();
    private long statedChecksum;
    private long size;
    private boolean ended;

    ZipData(ZipInput in, ZipHeader header, Inflation inflation) {
        this.in = in;
        this.bytes = in.bytes();
        this.header = header;
        this.inflation = inflation;
        this.start = bytes.offset();
        this.statedChecksum = header.checksum();
        inflation.restart();
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        if (ended) {
            return Bytes.END;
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
    long skipRest(Allowance allowance) {
        if (!header.defers()) {
            in.skip(packedLeft());
        } else if (!ended) {
            byte[] scrap = new byte[8192];
            try {
                for (int count = 0; count >= 0; count = read(scrap, 0, scrap.length)) {
                    allowance.addInflated(count);
                }
            } catch (BadContent unwanted) {
                // A wrong checksum does no harm in an entry that nobody reads.
                unwanted.problemAt(in.depth() + 1);
            }
        }
        return statedChecksum;
    }

    private long packedLeft() {
        return header.defers() ? Long.MAX_VALUE : header.packedSize() - (bytes.offset() - start);
    }

    private int inflate(byte[] into, int offset, int length) {
        try {
            return inflation.read(into, offset, length, packedLeft());
        } catch (DataFormatException damage) {
            in.require(1);
            String how = String.valueOf(damage.getMessage());
            throw header.defers() ? in.damaged("has an entry that " + how + ", and cannot be read past it") : bad(how);
        }
    }

    private int copy(byte[] into, int offset, int length) {
        if (packedLeft() == 0 || (header.defers() && atDescriptor())) {
            return Bytes.END;
        }
        in.require(1);
        int count = (int) Math.min(Math.min(length, bytes.available()), packedLeft());
        for (int at = 1; header.defers() && at < count; at++) {
            count = bytes.at(at) == DESCRIPTOR.charAt(0) ? at : count;
        }
        bytes.take(into, offset, count);
        return count;
    }

    /** Stored data of unstated size ends at the descriptor that states the size so far. */
    private boolean atDescriptor() {
        return bytes.has(0, DESCRIPTOR) && bytes.request(12) && (int) bytes.wordAt(8) == (int) size;
    }

    private void end() {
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
            throw bad("is damaged: its checksum or size does not match");
        }
    }

    private BadContent bad(String how) {
        return new BadContent(in.depth() + 1, ErrorCode.DAMAGED_ARCHIVE.problem("the zip entry " + how));
    }
}
