package io.gridmate.formats.internal.read.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Reading;
import io.gridmate.formats.internal.options.NameFilter;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.bytes.WindowStream;
import io.gridmate.formats.internal.read.cells.BoardSink;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Consumer;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarUtils;
import org.jspecify.annotations.Nullable;

/** Reads the files of a tar archive, which starts at an offset of the window, from front to back. */
record TarArchive(ByteWindow bytes, long start, int depth, ArchiveLimits limits) {
    private static final int BLOCK = 512;

    private static final int MAGIC_AT = 257;
    private static final int CHECKSUM_END = 154;
    private static final byte VOLUME_LABEL = 'V';

    /** The oldest form, and the label that GNU tar may put first, have no magic word and show only in their checksum. */
    static boolean matches(ByteWindow bytes) {
        if (bytes.has(MAGIC_AT, "ustar\0") || bytes.has(MAGIC_AT, "ustar  \0")) {
            return true;
        }
        return bytes.peek(CHECKSUM_END) == 0
                && bytes.head(BLOCK).matches("(?s).{148}[0-7]{6}\0.{357}")
                && TarUtils.verifyCheckSum(bytes.head(BLOCK).getBytes(ISO_8859_1));
    }

    /** Says whether the filter chose any entry. */
    boolean read(ArchiveReader reader, NameFilter filter, Consumer<Reading> sink) {
        WindowStream packed = new WindowStream(bytes);
        TarArchiveInputStream tar = new TarArchiveInputStream(packed, UTF_8.name());
        boolean chosen = false;
        try {
            for (TarArchiveEntry entry = next(tar, packed); entry != null; entry = next(tar, packed)) {
                limits.addEntry();
                limits.expect(entry.getRealSize());
                String name = entry.getName().replaceFirst("^\\./", "");
                boolean wanted = !entry.isDirectory() && entry.getLinkFlag() != VOLUME_LABEL && filter.accepts(name);
                chosen |= wanted;
                if (wanted && (entry.isLink() || entry.isSymbolicLink())) {
                    String cause = "the tar entry is a link; pack it again with tar -h --hard-dereference";
                    ArchiveReader.naming(name, sink)
                            .accept(BoardSink.rejection(ErrorCode.UNSUPPORTED_FORMAT.problem(cause)));
                } else if (wanted) {
                    reader.readPacked(tar, "the tar entry", depth + 1, ArchiveReader.naming(name, sink));
                }
                tar.transferTo(OutputStream.nullOutputStream());
            }
            // The checksum of a gzip file around the archive comes after this padding.
            while (bytes.peek(0) == 0) {
                bytes.skip(1);
            }
            if (bytes.request(1)) {
                throw new IOException("other bytes follow its end");
            }
        } catch (IOException damage) {
            throw UnpackedStream.damage("the tar archive", depth, damage);
        }
        return chosen;
    }

    /** The library takes a cut between two entries for the end, and leaves a header's checksum to its caller. */
    private @Nullable TarArchiveEntry next(TarArchiveInputStream tar, WindowStream packed) throws IOException {
        int padding = (int) (-(bytes.offset() - start) & (BLOCK - 1));
        if (!bytes.request(padding + BLOCK)) {
            throw new EOFException();
        }
        boolean atEndMark = bytes.has(padding, "\0".repeat(BLOCK));
        TarArchiveEntry entry = packed.readHeader(tar::getNextEntry);
        if (entry == null ? !atEndMark : !entry.isCheckSumOK()) {
            throw new IOException("a header is broken");
        }
        return entry;
    }
}
