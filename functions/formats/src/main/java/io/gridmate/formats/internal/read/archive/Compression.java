package io.gridmate.formats.internal.read.archive;

import io.gridmate.formats.internal.read.bytes.ByteWindow;
import java.util.List;
import java.util.Optional;

/** The formats that compress a single file. */
enum Compression {
    GZIP("gzip", "\037\213"),
    XZ("xz", "\3757zXZ"),
    BZIP2("bzip2", "BZh"),
    ZSTANDARD("Zstandard", "(\265/\375");

    private static final List<Compression> ALL = List.of(values());

    final String label;
    private final String magic;

    Compression(String label, String magic) {
        this.label = label;
        this.magic = magic;
    }

    /** A title may start as bzip2 does, so that is told by its first block, or by its end. */
    static Optional<Compression> of(ByteWindow bytes) {
        for (Compression format : ALL) {
            if (bytes.has(0, format.magic) && (format != BZIP2 || bytes.has(4, "1AY&SY") || bytes.has(4, "\027rE8P"))) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }
}
