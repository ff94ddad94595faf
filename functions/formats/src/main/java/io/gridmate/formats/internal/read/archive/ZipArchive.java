package io.gridmate.formats.internal.read.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.Reading;
import io.gridmate.formats.internal.options.NameFilter;
import io.gridmate.formats.internal.read.bytes.BlockStream;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import io.gridmate.formats.internal.read.cells.BoardSink;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** Reads the files of a zip archive from front to back. */
final class ZipArchive {
    private final ArchiveReader reader;
    private final ZipDirectory source;
    private final ZipArchiveInputStream zip;
    private final int depth;
    private final ArchiveLimits limits;

    /** The entry after the one being read, once the library has moved on to it. */
    private @Nullable ZipArchiveEntry upcoming;

    private boolean hasMovedOn;

    ZipArchive(ArchiveReader reader, ByteWindow bytes, int depth, ArchiveLimits limits) {
        this.reader = reader;
        this.source = new ZipDirectory(bytes, limits.mostHeld());
        this.zip = new ZipArchiveInputStream(source, UTF_8.name(), true, true);
        this.depth = depth;
        this.limits = limits;
    }

    /** Says whether the filter chose any entry. */
    boolean read(NameFilter filter, Consumer<Reading> sink) {
        boolean chosen = false;
        try (zip) {
            for (ZipArchiveEntry entry = next(); entry != null; entry = next()) {
                limits.addEntry();
                String name = nameOf(entry);
                boolean wanted = !name.endsWith("/") && filter.accepts(name);
                chosen |= wanted;
                readEntry(entry, wanted, ArchiveReader.naming(name, sink));
                source.expect(entry);
            }
            source.checkEnd();
        } catch (IOException damage) {
            throw UnpackedStream.damage("the zip archive", depth, damage);
        }
        return chosen;
    }

    private void readEntry(ZipArchiveEntry entry, boolean wanted, Consumer<Reading> sink) throws IOException {
        boolean readable = zip.canReadEntryData(entry) && ArchiveReader.ZIP_METHODS.contains(entry.getMethod());
        source.enter(entry);
        if (wanted && !readable) {
            String cause = entry.getGeneralPurposeBit().usesEncryption()
                    ? "the zip entry is encrypted; zip it again without a password"
                    : "the zip entry is compressed by method " + entry.getMethod() + "; zip it again with Deflate";
            sink.accept(BoardSink.rejection(ErrorCode.UNSUPPORTED_FORMAT.problem(cause)));
        } else if (wanted) {
            limits.expect(Math.max(0, entry.getSize()));
            reader.readPacked(checked(entry), "the zip entry", depth + 1, sink);
        }
        // Only its data shows where an entry of unstated size ends.
        if (!hasMovedOn && readable && entry.getGeneralPurposeBit().usesDataDescriptor()) {
            new UnpackedStream(zip, "the zip archive", depth, limits).finish();
        }
        moveOn();
    }

    /** The library checks no checksum, and learns one that follows the data only as it moves on to the next entry. */
    private InputStream checked(ZipArchiveEntry entry) {
        CheckedInputStream data = new CheckedInputStream(zip, new CRC32());
        return new BlockStream() {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = data.read(into, offset, length);
                if (count < 0 && entry.getGeneralPurposeBit().usesDataDescriptor()) {
                    moveOn();
                }
                if (count < 0 && entry.getCrc() != data.getChecksum().getValue()) {
                    throw new IOException("its checksum does not match");
                }
                return count;
            }
        };
    }

    private void moveOn() {
        try {
            if (!hasMovedOn) {
                hasMovedOn = true;
                source.leaveEntry();
                upcoming = zip.getNextEntry();
            }
        } catch (IOException damage) {
            throw UnpackedStream.damage("the zip archive", depth, damage);
        }
    }

    private @Nullable ZipArchiveEntry next() {
        moveOn();
        hasMovedOn = false;
        return upcoming;
    }

    /** A name is UTF-8 or, from older Windows programs, code page 437. */
    private static String nameOf(ZipArchiveEntry entry) {
        byte[] raw = entry.getRawName();
        boolean legacy =
                entry.getNameSource() == ZipArchiveEntry.NameSource.NAME && new String(raw, UTF_8).contains("\uFFFD");
        return (legacy ? new String(raw, Charset.forName("IBM437")) : entry.getName()).replace('\\', '/');
    }
}
