package io.gridmate.formats.internal.read.archive;

import java.util.Optional;

/** The header before an entry's data (APPNOTE 4.3.7). If it defers, the checksum and sizes come after the data. */
record ZipHeader(String name, int flags, int method, long checksum, long packedSize, long size, boolean zip64) {
    static final int STORED = 0;
    static final int DEFLATED = 8;

    /** In a four-byte size, the sign that the true one takes eight. */
    static final long OVERFLOW = 0xFFFFFFFFL;

    private static final int ENCRYPTED = 1;
    private static final int DEFERRED = 8;
    private static final int ZIP64_FIELD = 1;

    static ZipHeader read(ZipArchive in) {
        in.skip(6);
        int flags = (int) in.take(2);
        int method = (int) in.take(2);
        in.skip(4);
        long checksum = in.take(4);
        long packedSize = in.take(4);
        long size = in.take(4);
        int nameLength = (int) in.take(2);
        long extra = in.take(2);
        String name = in.takeName(nameLength);
        boolean zip64 = false;
        while (extra >= 4) {
            long field = in.take(2);
            long length = Math.min(in.take(2), extra - 4);
            extra -= 4 + length;
            zip64 |= field == ZIP64_FIELD;
            if (field == ZIP64_FIELD && length >= 16) {
                size = in.take(8);
                packedSize = in.take(8) & Long.MAX_VALUE;
                length -= 16;
            }
            in.skip(length);
        }
        in.skip(extra);
        return new ZipHeader(name, flags, method, checksum, packedSize, size, zip64);
    }

    boolean defers() {
        return (flags & DEFERRED) != 0;
    }

    /** Why the data cannot be unpacked, if it cannot. */
    Optional<String> obstacle() {
        if ((flags & ENCRYPTED) != 0) {
            return Optional.of("the zip entry is encrypted; zip it again without a password");
        } else if (method != STORED && method != DEFLATED) {
            return Optional.of("the zip entry is compressed by method " + method + "; zip it again with Deflate");
        }
        return Optional.empty();
    }

    /** Office programs save their documents as zip archives, which begin with one of these parts. */
    boolean isOfficePart() {
        boolean xml = name.endsWith(".xml") || name.endsWith(".rels");
        return name.equals("[Content_Types].xml")
                || name.equals("mimetype")
                || name.endsWith(".iwa")
                || (xml && (name.startsWith("_rels/") || name.startsWith("docProps/") || name.startsWith("xl/")));
    }
}
