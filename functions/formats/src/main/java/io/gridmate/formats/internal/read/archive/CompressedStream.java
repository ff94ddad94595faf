package io.gridmate.formats.internal.read.archive;

import io.airlift.compress.MalformedInputException;
import io.airlift.compress.zstd.ZstdInputStream;
import io.gridmate.formats.internal.read.bytes.BlockStream;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.WindowStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.tukaani.xz.SingleXZInputStream;

/** The content of a compressed file: all its parts joined. The libraries refuse the zeros with which tar pads them. */
final class CompressedStream extends BlockStream {
    private final ByteWindow bytes;
    private final Compression format;
    private final long mostHeld;
    private InputStream part = nullInputStream();

    CompressedStream(ByteWindow bytes, Compression format, long mostHeld) {
        this.bytes = bytes;
        this.format = format;
        this.mostHeld = mostHeld;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = readPart(into, offset, length);
        if (count >= 0) {
            return count;
        }
        while (bytes.peek(0) == 0) {
            bytes.skip(1);
        }
        if (bytes.peek(0) == ByteWindow.END) {
            return ByteWindow.END;
        } else if (!Compression.of(bytes).equals(Optional.of(format))) {
            throw new IOException("other bytes follow its end");
        }
        WindowStream packed = new WindowStream(bytes);
        part = packed.readHeader(() -> openPart(packed));
        return 0;
    }

    private InputStream openPart(InputStream packed) throws IOException {
        return switch (format) {
            case GZIP -> new GzipCompressorInputStream(packed);
            case XZ -> new SingleXZInputStream(packed, (int) Math.min(Integer.MAX_VALUE, mostHeld >> 10));
            case BZIP2 -> new BZip2CompressorInputStream(packed, true);
            case ZSTANDARD -> new ZstdInputStream(packed);
        };
    }

    /** The Zstandard library reports damage unchecked. */
    private int readPart(byte[] into, int offset, int length) throws IOException {
        try {
            return part.read(into, offset, length);
        } catch (MalformedInputException | IndexOutOfBoundsException | IllegalStateException damage) {
            throw new IOException(damage.getMessage(), damage);
        }
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(part);
    }
}
