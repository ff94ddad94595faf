package io.gridmate.formats.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.io.function.IOFunction;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** Makes compressed files and archives. */
final class Archives {
    private Archives() {}

    static byte[] gzip(byte[] content) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        return bytes.toByteArray();
    }

    static byte[] gzip(String content) {
        return gzip(content.getBytes(UTF_8));
    }

    static byte[] xz(String content) {
        return compressed(content, out -> new XZOutputStream(out, new LZMA2Options(0)));
    }

    static byte[] bzip2(String content) {
        return compressed(content, out -> new BZip2CompressorOutputStream(out, 1));
    }

    static byte[] zstd(String content) {
        return compressed(content, ZstdOutputStream::new);
    }

    private static byte[] compressed(String content, IOFunction<OutputStream, OutputStream> format) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = format.apply(bytes)) {
            out.write(content.getBytes(UTF_8));
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        return bytes.toByteArray();
    }

    /** Deflated, with each size after its data. Takes names and contents in turn, a content as text or bytes. */
    static byte[] zip(Object... entries) {
        return zipBy(ZipEntry.DEFLATED, UTF_8, entries);
    }

    /** Stored, with each size before its data. */
    static byte[] storedZip(Object... entries) {
        return zipBy(ZipEntry.STORED, UTF_8, entries);
    }

    static byte[] zipBy(int method, Charset names, Object... entries) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes, names)) {
            for (int i = 0; i < entries.length; i += 2) {
                byte[] content = entries[i + 1] instanceof String text ? text.getBytes(UTF_8) : (byte[]) entries[i + 1];
                ZipEntry entry = new ZipEntry((String) entries[i]);
                entry.setMethod(method);
                entry.setTime(0x16000000000L);
                if (method == ZipEntry.STORED) {
                    CRC32 checksum = new CRC32();
                    checksum.update(content);
                    entry.setCrc(checksum.getValue());
                    entry.setSize(content.length);
                }
                out.putNextEntry(entry);
                out.write(content);
            }
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        return bytes.toByteArray();
    }

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(bytes::writeBytes);
        return bytes.toByteArray();
    }

    /** Takes names and contents in turn, as {@link #zip} does. */
    static byte[] tar(Object... entries) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream out = new TarArchiveOutputStream(bytes, UTF_8.name())) {
            out.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            for (int i = 0; i < entries.length; i += 2) {
                byte[] content = entries[i + 1] instanceof String text ? text.getBytes(UTF_8) : (byte[]) entries[i + 1];
                TarArchiveEntry entry = new TarArchiveEntry((String) entries[i]);
                entry.setSize(content.length);
                entry.setModTime(0x16000000000L);
                out.putArchiveEntry(entry);
                out.write(content);
                out.closeArchiveEntry();
            }
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        return bytes.toByteArray();
    }
}
