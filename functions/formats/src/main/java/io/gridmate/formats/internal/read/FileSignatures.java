package io.gridmate.formats.internal.read;

import io.gridmate.formats.ErrorCode;
import io.gridmate.formats.internal.read.archive.ArchiveReader;
import io.gridmate.formats.internal.read.bytes.BadContent;
import io.gridmate.formats.internal.read.bytes.ByteWindow;
import java.util.List;
import java.util.Optional;

/** Tells formats apart by their first bytes. A file's name says nothing. */
final class FileSignatures {
    private static final String BINARY =
            "this is binary data, or UTF-16 without a byte-order mark; save the board as UTF-8 text, CSV or JSON";

    private static final String AS_TEXT = "; export the board as text or CSV, with . for a free cell and # for a trap";
    private static final String REPACK = ", which cannot be read; unpack it, or repack it as zip, tar or gzip";
    private static final String AS_PLAIN_PBM =
            "; make it black and white and save it as plain PBM, as with 'magick IN -threshold 50% -compress none board.pbm'";

    /** Grey levels or raw bits follow the size, where under a title such as "P2" a board's rows would. */
    private static final String NETPBM =
            "(?s)P(?:[2356](?:_\\d++){2}_[1-9]\\d*+\\s|4(?:_\\d++){2}\\s(?=.*[\\x00-\\x08\\x80-\\xFF])).*"
                    .replace("_", "(?:\\s|#[^\\r\\n]*+)++");

    private static final int HEAD = 512;

    private static final int MOST_CONTROLS = 4;

    private record Signature(int offset, String magic, String advice) {}

    private static final List<Signature> FOREIGN = List.of(
            new Signature(0, "\211PNG", "this is a PNG picture" + AS_TEXT),
            new Signature(0, "\377\330\377", "this is a JPEG picture" + AS_TEXT),
            new Signature(0, "GIF87a", "this is a GIF picture" + AS_TEXT),
            new Signature(0, "GIF89a", "this is a GIF picture" + AS_TEXT),
            new Signature(0, "II*\0", "this is a TIFF picture" + AS_TEXT),
            new Signature(0, "MM\0*", "this is a TIFF picture" + AS_TEXT),
            new Signature(8, "WEBPVP8", "this is a WebP picture" + AS_TEXT),
            new Signature(4, "ftypheic", "this is a HEIC picture" + AS_TEXT),
            new Signature(0, "<svg", "this is an SVG picture" + AS_TEXT),
            new Signature(0, "%PDF-", "this is a PDF document" + AS_TEXT),
            new Signature(0, "{\\rtf", "this is a rich text (RTF) document; save it as plain text"),
            new Signature(0, "<?xml", "this is an XML document, picture or workbook" + AS_TEXT),
            new Signature(0, "<!DOCTYPE", "this is a web page" + AS_TEXT),
            new Signature(0, "<!doctype", "this is a web page" + AS_TEXT),
            new Signature(0, "<html", "this is a web page" + AS_TEXT),
            new Signature(0, "\320\317\021\340", ArchiveReader.WORKBOOK),
            new Signature(0, "\223NUMPY", ArchiveReader.NUMPY),
            new Signature(0, "7z\274\257", "this is a 7z archive" + REPACK),
            new Signature(0, "Rar!\032", "this is a RAR archive" + REPACK),
            new Signature(4, "1AY&SY", "this is bzip2 data" + REPACK),
            new Signature(0, "\3757zXZ", "this is xz data" + REPACK),
            new Signature(0, "(\265/\375", "this is Zstandard data" + REPACK));

    private FileSignatures() {}

    /** Refuses a file of a kind that holds no board as text, and says how to get one out of it. */
    static void refuseForeign(ByteWindow bytes, int depth) {
        foreignFormat(bytes).ifPresent(advice -> {
            throw new BadContent(depth, ErrorCode.UNSUPPORTED_FORMAT.problem(advice));
        });
    }

    private static Optional<String> foreignFormat(ByteWindow bytes) {
        if (bytes.has(0, "BM") && bytes.has(6, "\0\0\0\0")) {
            return Optional.of("this is a BMP picture" + AS_TEXT);
        } else if (bytes.has(0, "P") && bytes.head(HEAD).matches(NETPBM)) {
            String kind = List.of("raw PBM", "PGM", "PPM").get((bytes.peek(1) - '1') % 3);
            return Optional.of("this is a " + kind + " picture" + AS_PLAIN_PBM);
        }
        for (Signature signature : FOREIGN) {
            if (bytes.has(signature.offset(), signature.magic())) {
                return Optional.of(signature.advice());
            }
        }
        return isBinary(bytes) ? Optional.of(BINARY) : Optional.empty();
    }

    /** Text may have a control character at the edge of a line. Binary data has them all through, or nothing else. */
    private static boolean isBinary(ByteWindow bytes) {
        int length = bytes.request(HEAD) ? HEAD : bytes.available();
        int inner = 0;
        int run = 0;
        for (int at = 0; at < length; at++) {
            int next = bytes.at(at);
            inner += next >= ' ' ? run : 0;
            run = next < '\t' || (next > '\r' && next < ' ') ? run + 1 : 0;
        }
        return inner >= MOST_CONTROLS || run == HEAD;
    }
}
