package io.gridmate.formats.internal.read.archive;

import io.gridmate.formats.internal.read.bytes.BlockStream;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.WindowStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.IOUtils;

/**
 * The content of a gzip file: all its members joined, with any zeros that pad them left out. The JDK's stream takes a
 * damaged later member for the end of the file.
 */
final class GzipStream extends BlockStream {
    static final String MAGIC = "\037\213";

    private final ByteWindow bytes;
    private InputStream member = nullInputStream();

    GzipStream(ByteWindow bytes) {
        this.bytes = bytes;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = member.read(into, offset, length);
        if (count >= 0) {
            return count;
        }
        while (bytes.peek(0) == 0) {
            bytes.skip(1);
        }
        if (bytes.peek(0) == ByteWindow.END) {
            return ByteWindow.END;
        } else if (!bytes.has(0, MAGIC)) {
            throw new IOException("other bytes follow its end");
        }
        WindowStream packed = new WindowStream(bytes);
        member = packed.readHeader(() -> new GzipCompressorInputStream(packed));
        return 0;
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(member);
    }
}
