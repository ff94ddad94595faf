package io.gridmate.formats.internal.read;

import io.gridmate.formats.ErrorCode;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;

/**
 * The content of a gzip file (RFC 1952), all its members joined. The JDK's stream takes a damaged later member, or a
 * pause in the network before one, for the end of the file.
 */
final class Gzip implements Source {
    private static final int DEFLATE = 8;
    private static final int HAS_HEADER_CRC = 2;
    private static final int HAS_EXTRA = 4;
    private static final int HAS_NAME = 8;
    private static final int HAS_COMMENT = 16;
    private static final int RESERVED = 0xE0;

    private final Bytes input;
    private final Inflation inflation;
    private final int depth;
    private final CRC32 checksum = new CRC32();
    private int size;
    private boolean inMember;

    Gzip(Bytes input, Inflation inflation, int depth) {
        this.input = input;
        this.inflation = inflation;
        this.depth = depth;
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        if (!inMember && !startMember()) {
            return Bytes.END;
        }
        try {
            int count = inflation.read(into, offset, length, Long.MAX_VALUE);
            if (count < 0) {
                endMember();
                return 0;
            }
            checksum.update(into, offset, count);
            size += count;
            return count;
        } catch (DataFormatException damage) {
            throw damaged(String.valueOf(damage.getMessage()));
        }
    }

    private boolean startMember() {
        while (input.peek(0) == 0) {
            input.skip(1);
        }
        if (input.peek(0) == Bytes.END) {
            return false;
        } else if (!Signatures.isGzip(input)) {
            throw damaged("is damaged: other bytes follow its end");
        }
        long start = take(4);
        int flags = (int) (start >>> 24);
        if ((start >>> 16 & 0xFF) != DEFLATE || (flags & RESERVED) != 0) {
            throw damaged("is damaged in its header");
        }
        take(6);
        for (long extra = (flags & HAS_EXTRA) == 0 ? 0 : take(2); extra > 0; extra--) {
            take(1);
        }
        for (int strings = Integer.bitCount(flags & (HAS_NAME | HAS_COMMENT)); strings > 0; ) {
            strings -= take(1) == 0 ? 1 : 0;
        }
        if ((flags & HAS_HEADER_CRC) != 0) {
            take(2);
        }
        inflation.restart();
        checksum.reset();
        size = 0;
        inMember = true;
        return true;
    }

    private void endMember() {
        if (take(4) != checksum.getValue() || take(4) != Integer.toUnsignedLong(size)) {
            throw damaged("is damaged: its checksum does not match");
        }
        inMember = false;
    }

    private long take(int bytes) {
        if (!input.request(bytes)) {
            throw damaged("is cut short");
        }
        return input.takeNumber(bytes);
    }

    private BadContent damaged(String how) {
        return new BadContent(depth, ErrorCode.DAMAGED_ARCHIVE.problem("the gzip data " + how));
    }
}
