package io.gridmate.formats.internal.read;

import java.util.List;
import java.util.Optional;

/** Tells formats apart by their first bytes. A file's name says nothing. */
final class Signatures {
    static final String BINARY = "this is binary data, not a board; save the board as text, CSV or JSON";
    static final String WORKBOOK = "this is a spreadsheet workbook or another office document;"
            + " export the board's sheet as CSV (File > Save As, or Download)";

    private static final String AS_TEXT = "; export the board as text or CSV, with . for a free cell and # for a trap";
    private static final String REPACK = ", which cannot be read; unpack it, or repack it as zip or gzip";
    private static final int HEAD = 512;
    private static final int JSON_PREAMBLE = 4096;

    private record Signature(int offset, String magic, String advice) {}

    private static final class Foreign {
        static final List<Signature> ALL = List.of(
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
                new Signature(0, "\320\317\021\340", WORKBOOK),
                new Signature(257, "ustar\0", "this is a tar archive" + REPACK),
                new Signature(257, "ustar  \0", "this is a tar archive" + REPACK),
                new Signature(0, "7z\274\257", "this is a 7z archive" + REPACK),
                new Signature(0, "Rar!\032", "this is a RAR archive" + REPACK),
                new Signature(4, "1AY&SY", "this is bzip2 data" + REPACK),
                new Signature(0, "\3757zXZ", "this is xz data" + REPACK),
                new Signature(0, "(\265/\375", "this is Zstandard data" + REPACK));
    }

    private Signatures() {}

    static boolean isGzip(Bytes bytes) {
        return bytes.has(0, "\037\213");
    }

    static boolean isZip(Bytes bytes) {
        return bytes.has(0, "PK\3\4") || bytes.has(0, "PK\5\6");
    }

    /** What the file is and how to get a board out of it, if it is of a kind that holds none as text. */
    static Optional<String> foreignFormat(Bytes bytes) {
        if (bytes.has(0, "BM") && bytes.has(6, "\0\0\0\0")) {
            return Optional.of("this is a BMP picture" + AS_TEXT);
        }
        for (Signature signature : Foreign.ALL) {
            if (bytes.has(signature.offset(), signature.magic())) {
                return Optional.of(signature.advice());
            }
        }
        return Optional.empty();
    }

    /** Text may have control characters at the edges of its lines. Binary data has them all through, or nothing else. */
    static boolean isBinary(Bytes bytes) {
        int length = bytes.request(HEAD) ? HEAD : bytes.available();
        int zeros = 0;
        int inner = 0;
        int pending = 0;
        boolean inLine = false;
        for (int at = 0; at < length; at++) {
            int next = bytes.at(at);
            if (next > ' ' && next < 0x7F) {
                inner += pending;
                pending = 0;
                inLine = true;
            } else if (next == '\n' || next == '\r') {
                pending = 0;
                inLine = false;
            } else if (next < ' ' && next != '\t') {
                zeros += next == 0 ? 1 : 0;
                pending += inLine ? 1 : 0;
            }
        }
        return inner >= 8 || zeros == HEAD;
    }

    /** JSON starts with a bracket, after any comments; {@code [3, 5]} is a header and {@code [Level 1]} a title. */
    static boolean isJson(Bytes bytes, Symbols symbols) {
        int at = pastComments(bytes, 0);
        int opener = bytes.peek(at);
        if (opener != '{' && opener != '[') {
            return false;
        }
        int next = bytes.peek(pastComments(bytes, at + 1));
        if (symbols.isStated(opener)) {
            return next == '"';
        }
        return next == Bytes.END || "\"'[]{}".indexOf(next) >= 0 || (opener == '{' && !symbols.takesAnySymbol());
    }

    /** Whether a comment, or the fence around a Markdown code block, fills the rest of the line from an offset. */
    static boolean isLineComment(Bytes bytes, int offset) {
        return bytes.has(offset, "//")
                || bytes.has(offset, "```")
                || (bytes.has(offset, "# ") && Character.isLetter(bytes.peek(offset + 2)));
    }

    private static int pastComments(Bytes bytes, int from) {
        int at = from;
        while (at < JSON_PREAMBLE && bytes.peek(at) != Bytes.END) {
            if (isLineComment(bytes, at)) {
                while (at < JSON_PREAMBLE && bytes.peek(at) != '\n' && bytes.peek(at) != '\r') {
                    at++;
                }
            } else if (bytes.has(at, "/*")) {
                while (at < JSON_PREAMBLE && !bytes.has(at, "*/")) {
                    at++;
                }
                at += 2;
            } else if (bytes.peek(at) <= ' ') {
                at++;
            } else {
                break;
            }
        }
        return at;
    }
}
